import type { Pile } from '../cards';
import { FULL_BANK, type CasinoEvent, type CasinoPlay, type CasinoSituation } from './model';

/** How many of the latest rounds the bank's chart shows. */
export const ROUNDS_CHARTED = 200;

/** All that the player chose in one round. */
export interface RoundPlayed {
  readonly bet: number;
  readonly shoe: Pile;
  readonly choices: readonly { readonly play: CasinoPlay; readonly situation: CasinoSituation }[];
}

export interface BankEntry<Expected = number | RoundPlayed> {
  /** Counts the profile's rounds from 1. */
  readonly number: number;
  readonly net: number;
  /** After the round. */
  readonly bank: number;
  /** In chips. That takes the coach too long to work out during play, so the round itself waits here until then. */
  readonly expected: Expected;
}

export interface Bank {
  /** Those at stake included, so only a settled round or a refill changes it. */
  readonly chips: number;
  readonly refills: number;
  /** Oldest first. */
  readonly trail: readonly BankEntry[];
  readonly inPlay: RoundPlayed | null;
}

export const NEW_BANK: Bank = { chips: FULL_BANK, refills: 0, trail: [], inPlay: null };

export function bankAfter(bank: Bank, event: CasinoEvent): Bank {
  const { trail, inPlay } = bank;
  switch (event.type) {
    case 'bet':
      return { ...bank, inPlay: { bet: event.amount, shoe: event.shoe, choices: [] } };
    case 'chose': {
      const { play, situation } = event;
      return { ...bank, inPlay: inPlay && { ...inPlay, choices: [...inPlay.choices, { play, situation }] } };
    }
    case 'paid': {
      const entry = {
        number: (trail.at(-1)?.number ?? 0) + 1,
        net: event.net,
        bank: event.bank,
        expected: inPlay ?? 0,
      };
      return { ...bank, chips: event.bank, trail: [...trail, entry].slice(-ROUNDS_CHARTED), inPlay: null };
    }
    case 'refilled':
      return { ...bank, chips: FULL_BANK, refills: bank.refills + 1 };
    default:
      return bank;
  }
}

export interface BankReport extends Pick<Bank, 'chips' | 'refills'> {
  /** `expected` is null for a round that the coach has yet to weigh. */
  readonly trail: readonly BankEntry<number | null>[];
}

export function reportOf({ chips, refills, trail }: Bank): BankReport {
  const told = trail.map((entry) => ({
    ...entry,
    expected: typeof entry.expected === 'number' ? entry.expected : null,
  }));
  return { chips, refills, trail: told };
}
