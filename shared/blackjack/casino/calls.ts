import { z } from 'zod';
import type { Calls } from '../../core/definition';
import { ok, refuse } from '../../core/result';
import type { GameTypes } from '../../core/rules';
import { count } from '../../core/schemas';
import type { BothTables } from '../both-tables';
import type { BlackjackStart } from '../model';
import { reportOf, type BankEntry, type BankReport, type RoundPlayed } from './bank';
import {
  DRILLS,
  recordAfter,
  turnOf,
  type Drill,
  type DrillAnswer,
  type DrillQuestion,
  type DrillTurn,
  type DrillVerdict,
} from './drills';
import type { Decks, ShoeReport } from './model';
import { decks, play, type CasinoHoldings } from './schemas';

/** Few enough that a hint never waits long behind them. */
const ROUNDS_WEIGHED_AT_ONCE = 8;

interface DrillChoice {
  readonly drill: Drill;
  /** The shoe that new hands are drawn from. */
  readonly decks: Decks;
}

/** The types that do not depend on the table. */
export interface Trainer extends GameTypes {
  kind: 'blackjack';
  start: BlackjackStart;
  holdings: CasinoHoldings;
  calls: {
    'casino.bank': { request: Record<string, never>; reply: BankReport };
    /** Works out what the next few rounds of the bank's chart were expected to earn. */
    'casino.weigh': { request: Record<string, never>; reply: BankReport };
    'casino.freshShoe': { request: { readonly decks: Decks }; reply: ShoeReport };
    'drill.next': { request: DrillChoice; reply: DrillTurn };
    'drill.answer': {
      request: DrillChoice & { readonly asked: number; readonly answer: DrillAnswer };
      reply: { readonly verdict: DrillVerdict; readonly next: DrillTurn };
    };
  };
  question:
    | { readonly rounds: readonly BankEntry<RoundPlayed>[] }
    | { readonly freshShoe: Decks }
    | { readonly drilled: DrillQuestion; readonly answer: DrillAnswer };
  /** The field that answers the question. `expected` is by the rounds' numbers. */
  finding: {
    readonly expected?: Readonly<Partial<Record<number, number>>>;
    readonly report?: ShoeReport;
    /** Null for an answer that the question does not allow. */
    readonly verdict?: DrillVerdict | null;
  };
}

const nothing = z.strictObject({});
const drillChoice = z.strictObject({ drill: z.enum(DRILLS), decks });

const isUnweighed = (entry: BankEntry): entry is BankEntry<RoundPlayed> => typeof entry.expected !== 'number';

export const trainerCalls: Calls<BothTables> = {
  'casino.bank': { request: nothing, reply: (_request, { holdings }) => ok(reportOf(holdings.bank)) },

  'casino.weigh': {
    request: nothing,
    question: (_request, { holdings }) => ({
      rounds: holdings.bank.trail.filter(isUnweighed).slice(0, ROUNDS_WEIGHED_AT_ONCE),
    }),
    change(_request, { holdings }, _now, finding) {
      const { bank } = holdings;
      const trail = bank.trail.map((entry) => ({
        ...entry,
        expected: finding?.expected?.[entry.number] ?? entry.expected,
      }));
      return ok({ ...holdings, bank: { ...bank, trail } });
    },
    reply: (_request, { holdings }) => ok(reportOf(holdings.bank)),
  },

  'casino.freshShoe': {
    request: z.strictObject({ decks }),
    question: (request) => ({ freshShoe: request.decks }),
    reply: (_request, _account, finding) => (finding?.report ? ok(finding.report) : refuse('coach-failed')),
  },

  'drill.next': {
    request: drillChoice,
    reply: ({ drill, decks }, { holdings }) => ok(turnOf(drill, decks, holdings.drills[drill])),
  },

  'drill.answer': {
    request: drillChoice.extend({ asked: count, answer: z.union([play, z.int()]) }),
    question: ({ drill, decks, answer }, { holdings }) => ({
      drilled: turnOf(drill, decks, holdings.drills[drill]).question,
      answer,
    }),
    change({ drill, asked }, { holdings }, _now, finding) {
      const record = holdings.drills[drill];
      if (asked !== record.asked) return refuse('stale-move');
      if (!finding?.verdict) return refuse('illegal-move');
      return ok({ ...holdings, drills: { ...holdings.drills, [drill]: recordAfter(record, finding.verdict) } });
    },
    reply: ({ drill, decks }, { holdings }, finding) =>
      finding?.verdict
        ? ok({ verdict: finding.verdict, next: turnOf(drill, decks, holdings.drills[drill]) })
        : refuse('illegal-move'),
  },
};
