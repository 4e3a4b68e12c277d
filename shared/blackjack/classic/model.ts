import type { CLASSIC, Outcome, Side } from '../../core/terms';
import type { HandEnding, HandTotal, Odds, Pile, PlayingCard } from '../cards';

export interface BlackjackSetup {
  readonly variant: typeof CLASSIC;
}

export const PLAYS = ['hit', 'stay'] as const;
export type Play = (typeof PLAYS)[number];

export const BETWEEN_HANDS = ['deal', 'leave'] as const;

export interface BlackjackMove {
  readonly type: Play | (typeof BETWEEN_HANDS)[number];
}

export const RECENT_HANDS = 10;

/** `them` is the dealer. */
type OpenEvent =
  | { readonly type: 'hand-begun' }
  | { readonly type: 'dealt'; readonly to: Side; readonly card: PlayingCard }
  | { readonly type: 'stayed' }
  | { readonly type: 'hole-shown' }
  | { readonly type: 'settled'; readonly ending: HandEnding }
  | { readonly type: 'left' };

export type BlackjackEvent =
  | OpenEvent
  | { readonly type: 'shuffled'; readonly order: readonly PlayingCard[] }
  | { readonly type: 'hole-dealt'; readonly card: PlayingCard };

export type BlackjackShown = OpenEvent | { readonly type: 'shuffled' } | { readonly type: 'hole-dealt' };

/** `dealing` lasts until the fourth card. It and `dealer` are seen only between the events of one move. */
export type Phase = 'dealing' | 'player' | 'dealer' | 'settled' | 'left';

export type BlackjackTallies = Readonly<
  Record<
    'hands' | `hands.${Outcome}` | 'naturals' | 'busts' | 'dealerBusts' | 'reshuffles' | 'fiveCardWins' | 'drawn21',
    number
  >
>;

export interface BlackjackTable {
  readonly phase: Phase;
  /** Counts from 1, and is 0 during the opening shuffle. */
  readonly handNumber: number;
  /** Top first. */
  readonly deck: readonly PlayingCard[];
  readonly player: readonly PlayingCard[];
  /** The second is the hole card. */
  readonly dealer: readonly PlayingCard[];
  /** `outlasted`: still face down, though the deck that it came from has run out and been replaced. */
  readonly hole: 'none' | 'down' | 'outlasted' | 'shown';
  readonly ending: HandEnding | null;
  /** The deck was reshuffled during this hand. */
  readonly reshuffled: boolean;
  /** Of the latest few hands, oldest first. */
  readonly recent: readonly Outcome[];
  readonly tallies: BlackjackTallies;
}

export interface BlackjackView extends Omit<BlackjackTable, 'deck' | 'dealer' | 'hole' | 'tallies'> {
  /** Null stands for the hole card, unless a replay reveals it. */
  readonly dealer: readonly (PlayingCard | null)[];
  readonly holeDown: boolean;
  readonly playerTotal: HandTotal;
  /** Of the face-up cards. */
  readonly dealerTotal: HandTotal;
  readonly cardsLeft: number;
  readonly discarded: number;
  /** The deck and the hole card together. */
  readonly unseen: Pile;
  readonly tally: Readonly<Record<Outcome, number>>;
  readonly legalMoves: readonly BlackjackMove['type'][];
}

/** A choice between Hit and Stay, as a player who has counted every card knows it. Cards are given by value. */
export interface Situation {
  readonly player: readonly number[];
  readonly up: number;
  /** The hole card and what is left of the deck that it came from. */
  readonly unseen: Pile;
  /** What is dealt from once `unseen` is down to the hole card. */
  readonly discards: Pile;
}

export const CARD_GROUPS = { aces: [1], low: [2, 3, 4, 5, 6], middle: [7, 8, 9], tens: [10] } as const;
export type CardGroup = keyof typeof CARD_GROUPS;

/** What the cards already seen give away: the hole card's value, or that `left` of the `unseen` are many or few. */
export type CountReason =
  | { readonly type: 'hole'; readonly value: number }
  | { readonly type: 'rich' | 'poor'; readonly group: CardGroup; readonly left: number; readonly unseen: number };

export interface BlackjackInsight extends Odds {
  /** The best play with the same hand and up card if no other card had been seen. */
  readonly freshPlay: Play;
  /** The cards already seen make `freshPlay` the worse choice. */
  readonly overturned: boolean;
  /** Null unless the count is a reason for the best play. */
  readonly count: CountReason | null;
}
