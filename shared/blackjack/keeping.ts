import type { Keeping } from '../core/definition';
import type { BothTables } from './both-tables';
import { bankAfter } from './casino/bank';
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

  fits: ({ bank }, table) => !isCasino(table) || table.bank === bank.chips,
};
