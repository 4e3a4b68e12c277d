import { LRUCache } from 'lru-cache';
import { byStrength, type Card } from '../../content/card';
import type { BattleKnowledge } from '../../rules/model';
import { easy, GUESSES, hard, master, masterAsRival, normal } from '../classic/levels';
import { seenIn, UNSEEN, type Placement, type Position, type Step } from '../classic/model/position';
import { THEM, type Decks } from '../classic/model/seats';
import type { Habits, Rival, Strategy } from '../classic/model/strategy';
import { attackSharesAgainst, lineupSharesAgainst } from '../classic/reply/best-reply';
import { HabitReply } from '../classic/reply/habit-reply';
import { HabitRival } from '../classic/reply/habit-rival';

/** What the coach takes the rival to be. Every figure of one piece of advice comes from one reading. */
export interface Reading {
  readonly decks: Decks;
  readonly rival: Rival;
  /** Whether `rival` is just how the real one plays, and could have played these steps. */
  isExact(steps: readonly Step[]): boolean;
  lineupShares(options: readonly Placement[]): number[];
  attackShares(position: Position): number[];
  /** Against a rival that reads its opponent: how that rival would play in my seat. */
  readonly equal?: Strategy;
}

/** The largest deck of a rival whose lineups are all listed. The ladder's have at most 12 cards, with captives. */
const LISTED_DECK = 13;
/** The most pairs of a lineup of `hard` and a guess at my cards that advice on a lineup may cost at each turn. */
const LOOKAHEAD_BUDGET = 160_000;
const REMEMBERED_LINEUPS = 2000;

const HABITS = { easy, normal, hard };
const readings = new LRUCache<string, Reading>({ max: 3 });

/** The cards that it has shown, and others evenly spaced from its strongest to its weakest. */
function standIns({ theirDeck, clashes }: BattleKnowledge): readonly Card[] {
  if (theirDeck.length <= LISTED_DECK) return theirDeck;
  const shown = new Set(clashes.map(({ by, attacker, defender }) => (by === 'them' ? attacker : defender)));
  const unseen = theirDeck.filter(({ id }) => !shown.has(id)).sort(byStrength);
  const count = LISTED_DECK - shown.size;
  const chosen = Array.from({ length: count }, (_, at) => unseen[Math.floor(((at + 0.5) * unseen.length) / count)]);
  return theirDeck.filter((card) => shown.has(card.id) || chosen.includes(card));
}

/** Advice on a lineup asks for its mixes against all five of my cards in every lane, which is dear with a large deck. */
function affordableEffort([deck, theirDeck]: Decks): number {
  const lineups = theirDeck.length * (theirDeck.length - 1) * (theirDeck.length - 2);
  const guesses = Math.min(GUESSES.attack, (deck.length - 1) * (deck.length - 2));
  return lineups * guesses <= LOOKAHEAD_BUDGET ? 1 : LOOKAHEAD_BUDGET / (lineups * GUESSES.attack);
}

/** Then nothing turns on what I believe. */
function allShown(steps: readonly Step[]): boolean {
  return !seenIn(steps, THEM).includes(UNSEEN);
}

/** A lineup's share does not depend on the rest of the hand, so later hands find many of theirs worked out. */
function remembered(lineupShares: Reading['lineupShares']): Reading['lineupShares'] {
  const known = new LRUCache<string, number>({ max: REMEMBERED_LINEUPS });
  return (options) => {
    const missing = options.filter((lineup) => known.get(lineup.join()) === undefined);
    if (missing.length > 0) lineupShares(missing).forEach((share, at) => known.set(missing[at].join(), share));
    return options.map((lineup) => known.get(lineup.join())!);
  };
}

function readHabits(habits: Habits, decks: Decks, effort: number, wholeDeck: boolean): Reading {
  const rival = new HabitRival(habits, decks, effort);
  const reply = new HabitReply(rival, habits !== hard);
  return {
    decks,
    rival,
    isExact: (steps) => effort === 1 && (allShown(steps) || (wholeDeck && !rival.holdingAt(steps).slipped)),
    lineupShares: remembered((options) => reply.lineupShares(options)),
    attackShares: (position) => reply.attackShares(position),
  };
}

function readMaster(decks: Decks): Reading {
  const rival = masterAsRival(decks);
  const isEnding = (steps: readonly Step[]): boolean => {
    const last = steps.at(-1);
    return last !== undefined && last.move.after[last.winner].plain && allShown(steps);
  };
  return {
    decks,
    rival,
    isExact: (steps) => isEnding(steps) || rival.isExact(steps),
    lineupShares: remembered((options) => lineupSharesAgainst(rival, decks, options)),
    attackShares: (position) => attackSharesAgainst(rival, position),
    equal: master,
  };
}

/** Readings are kept for speed only: the inputs name all that goes into one. */
function kept(inputs: readonly unknown[], read: () => Reading): Reading {
  const key = JSON.stringify(inputs);
  const reading = readings.get(key) ?? read();
  readings.set(key, reading);
  return reading;
}

/** An opponent of no known level is taken for a master. */
export function readingOf(knowledge: BattleKnowledge): Reading {
  const { deck, theirDeck, task, theirLevel: level = 'master' } = knowledge;
  if (level === 'master') return kept([level, deck, theirDeck], () => readMaster([deck, theirDeck]));
  const decks = [deck, standIns(knowledge)] as const;
  const effort = level === 'hard' && task === 'place' ? affordableEffort(decks) : 1;
  const wholeDeck = decks[THEM] === theirDeck;
  return kept([level, decks, effort, wholeDeck], () => readHabits(HABITS[level], decks, effort, wholeDeck));
}
