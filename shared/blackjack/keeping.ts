import type { Keeping } from '../core/definition';
import type { BothTables } from './both-tables';
import { bankAfter, NEW_BANK } from './casino/bank';
import { isCasino, type CasinoEvent } from './casino/model';
import { holdingsSchema, NEW_HOLDINGS } from './casino/schemas';

/** The casino's bank and the drills. The first table touches neither. */
export const keeping: Keeping<BothTables> = {
  schema: holdingsSchema,
  fresh: () => NEW_HOLDINGS,

  afterMove(holdings, setup, events) {
    if (!isCasino(setup)) return holdings;
    const bank = (events as readonly CasinoEvent[]).reduce(bankAfter, holdings.bank);
    return bank === holdings.bank ? holdings : { ...holdings, bank };
  },

  misfit({ bank }, setup, events) {
    if (!isCasino(setup)) return null;
    const { chips } = (events as readonly CasinoEvent[]).reduce(bankAfter, { ...NEW_BANK, chips: setup.bank });
    return chips === bank.chips
      ? null
      : { place: 'setup.bank', cause: 'its chips are not the bank’s', problem: 'stakes' };
  },
};
