import type { Side } from '../../core/terms';
import type { HandEnding, HandTotal, Odds, Pile, PlayingCard } from '../cards';

export const CASINO = 'casino';

/** Tells the casino's setup, table, view or knowledge from the first table's. */
export function isCasino<T>(data: T): data is Extract<T, { readonly variant: typeof CASINO }> {
  return (data as { variant?: string } | null)?.variant === CASINO;
}

export const SHOES = [1, 2, 6] as const;
export type Decks = (typeof SHOES)[number];
export const USUAL_DECKS: Decks = 2;

/** More than any round can use, however small its cards. */
export const RESHUFFLE_BELOW: Readonly<Record<Decks, number>> = { 1: 26, 2: 40, 6: 78 };

export const FULL_BANK = 1000;
/** Every bet is a multiple of it. */
export const LEAST_BET = 10;
export const MOST_BET = 200;
export const BLACKJACK_PAYS = 1.5;
/** The further bets that a split and its double take. */
export const FULL_SPARE = 2;

export const CASINO_PLAYS = ['hit', 'stay', 'double', 'split'] as const;
export type CasinoPlay = (typeof CASINO_PLAYS)[number];

export interface CasinoSetup {
  readonly variant: typeof CASINO;
  readonly decks: Decks;
  /** The chips that the player sits down with. */
  readonly bank: number;
}

export type CasinoMove =
  { readonly type: 'bet'; readonly amount: number } | { readonly type: CasinoPlay | 'refill' | 'leave' };

/** A choice as a player who has counted every card knows it. Cards are given by value. */
export interface CasinoSituation {
  readonly player: readonly number[];
  readonly up: number;
  /** The shoe and the hole card. */
  readonly unseen: Pile;
  /** The hand is one of a split pair. */
  readonly isSplit: boolean;
  /** How many more bets the bank can cover, up to the two that a split and its double take. */
  readonly spareBets: number;
}

/** `them` is the dealer, and a card for `me` goes to the hand in play. */
type OpenEvent =
  | { readonly type: 'dealt'; readonly to: Side; readonly card: PlayingCard }
  | { readonly type: 'next-hand' }
  | { readonly type: 'hole-shown' }
  | { readonly type: 'paid'; readonly endings: readonly HandEnding[]; readonly net: number; readonly bank: number }
  | { readonly type: 'refilled' }
  | { readonly type: 'left' };

/** `shoe` and `situation` are for the bank's record, which sees a move's events and never its table. */
export type CasinoEvent =
  | OpenEvent
  | { readonly type: 'shoe-shuffled'; readonly order: readonly PlayingCard[] }
  | { readonly type: 'bet'; readonly amount: number; readonly shoe: Pile }
  | { readonly type: 'hole-dealt'; readonly card: PlayingCard }
  | { readonly type: 'chose'; readonly play: CasinoPlay; readonly situation: CasinoSituation };

export type CasinoShown =
  | OpenEvent
  | { readonly type: 'shoe-shuffled' | 'bet' | 'hole-dealt' }
  | { readonly type: 'chose'; readonly play: CasinoPlay };

/** `dealing` lasts until the fourth card. It and `dealer` are seen only between the events of one move. */
export type CasinoPhase = 'betting' | 'dealing' | 'player' | 'dealer' | 'left';

export interface StakedHand {
  readonly cards: readonly PlayingCard[];
  readonly stake: number;
  readonly ending: HandEnding | null;
}

export const CASINO_TALLIES = [
  'hands',
  'hands.win',
  'hands.loss',
  'hands.tie',
  'naturals',
  'fiveCardWins',
  'doubles',
  'splits',
  'refills',
  'chips.bet',
  'chips.won',
  'chips.lost',
] as const;
export type CasinoTallies = Readonly<Record<(typeof CASINO_TALLIES)[number], number>>;

interface Round {
  readonly variant: typeof CASINO;
  readonly decks: Decks;
  readonly phase: CasinoPhase;
  /** Counts bets from 1. The two hands of a split have one number. */
  readonly handNumber: number;
  /** The latest, before any double or split. */
  readonly bet: number;
  /** The index of the hand in play. */
  readonly active: number;
  readonly holeDown: boolean;
  /** What the round on the table won, once it is paid. */
  readonly net: number | null;
}

export interface CasinoTable extends Round {
  /** The whole shoe, top first, and how much of it is gone. */
  readonly order: readonly PlayingCard[];
  readonly drawn: number;
  /** The rest of the shoe, and the hole card while it is down. */
  readonly unseen: Pile;
  /** What the latest round was dealt from. */
  readonly dealtFrom: Pile;
  /** All of the player's chips, those at stake included. */
  readonly bank: number;
  readonly hands: readonly StakedHand[];
  /** The second is the hole card. */
  readonly dealer: readonly PlayingCard[];
  readonly tallies: CasinoTallies;
}

export interface HandInView extends StakedHand {
  readonly total: HandTotal;
  readonly net: number | null;
}

export interface CasinoView extends Round {
  readonly hands: readonly HandInView[];
  /** Null stands for the hole card, unless a replay reveals it. */
  readonly dealer: readonly (PlayingCard | null)[];
  /** Of the face-up cards. */
  readonly dealerTotal: HandTotal;
  /** Without the chips at stake. */
  readonly bank: number;
  /** Won less lost since sitting down. A refill is neither. */
  readonly gain: number;
  readonly cardsLeft: number;
  readonly discarded: number;
  /** The next bet is dealt from a full shoe. */
  readonly shuffleIsDue: boolean;
  readonly legalMoves: readonly CasinoMove['type'][];
}

export interface CasinoKnowledge {
  readonly variant: typeof CASINO;
  readonly decks: Decks;
  /** What the round in play was dealt from or, between rounds, what the next will be. */
  readonly shoe: Pile;
  readonly bank: number;
  readonly bet: number;
  /** Null between rounds. */
  readonly situation: CasinoSituation | null;
}

/** In bets, given no dealer's Blackjack. Null where the play is not allowed. */
export interface Worths {
  readonly hit: number;
  readonly stay: number;
  readonly double: number | null;
  /** Twice one hand that starts with one of the pair, played best from its own cards. */
  readonly split: number | null;
}

export const CHART_PARTS = ['hard', 'soft', 'pair'] as const;
export type ChartPart = (typeof CHART_PARTS)[number];

export interface ChartCell {
  readonly play: CasinoPlay;
  /** The best play from a fresh shoe, where that is worse here. */
  readonly freshPlay: CasinoPlay | null;
}

export interface ChartRow {
  readonly part: ChartPart;
  /** The total or, for a pair, the value of each card. */
  readonly value: number;
  /** By the dealer's card, aces first. Null where the shoe cannot deal that. */
  readonly cells: readonly (ChartCell | null)[];
}

/** All that the trainer says of a shoe before a deal. */
export interface ShoeReport {
  /** The value of a round, in bets. */
  readonly edge: number;
  readonly cards: number;
  readonly runningCount: number;
  readonly trueCount: number;
  readonly chart: readonly ChartRow[];
}

export interface HandInsight extends Pick<Odds, 'bust' | 'dealer'> {
  /** The best play with the same cards from a fresh shoe. */
  readonly freshPlay: CasinoPlay;
  /** The cards already seen make `freshPlay` the worse choice. */
  readonly overturned: boolean;
}

export interface CasinoInsight {
  /** Null between rounds. */
  readonly hand: HandInsight | null;
  /** Only in a hint in depth. */
  readonly shoe: ShoeReport | null;
}
