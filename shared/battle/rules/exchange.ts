import type { Mode, Outcome, Side } from '../../core/terms';
import { byStrength, MIN_COLLECTION, type Card, type CardId } from '../content/card';
import { beats, FEWEST_PRIZES, MAX_CAPTIVES, scoreIn, WINS_FOR_GIFT } from '../content/rivals';
import type { BattleSetup, BattleView, LadderStakes, PublicBattleEvent, Stakes } from './model';
import { hasReserves, type BattleTable } from './table';

/** The part of the rules that differs between their versions. */
export interface ExchangeRules {
  afterResult(table: BattleTable, stakes: Stakes, outcome: Outcome): PublicBattleEvent[];
  afterPrize(table: BattleTable, stakes: Stakes, prize: CardId | null): PublicBattleEvent[];
}

const TIE: PublicBattleEvent = { type: 'no-exchange', reason: 'tie' };

/** What a side has placed or, before it has, its whole hand. Under Reserves a loser has fielded all five, or conceded. */
function cardsAtStake(table: BattleTable, side: Side): readonly Card[] {
  if (hasReserves(table.setup)) return table.hands[side];
  return table.rows[side]?.map(({ card }) => card) ?? table.hands[side];
}

/** Those that the player will lack once the captives are home. */
function lacking({ owned, captives }: Stakes, cards: readonly CardId[]): CardId[] {
  return cards.filter((id) => !owned.includes(id) && !captives.includes(id));
}

/** The captives come home. Then the shortlist is on offer or, if it is too short, the rival's whole deck. */
function afterWin(stakes: Stakes, shortlist: readonly Card[], fewest: number): PublicBattleEvent[] {
  const listed = lacking(
    stakes,
    shortlist.map(({ id }) => id),
  );
  const cards = listed.length >= fewest ? listed : lacking(stakes, stakes.rivalCards);
  const offer: PublicBattleEvent =
    cards.length > 0 ? { type: 'offered', cards } : { type: 'no-exchange', reason: 'own-them-all' };
  return stakes.captives.length > 0 ? [{ type: 'freed', cards: stakes.captives }, offer] : [offer];
}

function wantedAmong({ rivalCards, captives }: Stakes, cards: readonly Card[]): Card[] {
  return cards.filter(({ id }) => !rivalCards.includes(id) && !captives.includes(id));
}

function afterLoss(table: BattleTable, stakes: Stakes): PublicBattleEvent {
  if (stakes.owned.length <= MIN_COLLECTION) return { type: 'no-exchange', reason: 'last-five-cards' };
  const wanted = wantedAmong(stakes, cardsAtStake(table, 'me'));
  if (wanted.length === 0) return { type: 'no-exchange', reason: 'rival-has-them-all' };
  const sentHome = stakes.captives.length >= MAX_CAPTIVES ? stakes.captives[0] : null;
  return { type: 'captured', card: wanted.sort(byStrength)[0].id, sentHome };
}

/** Released, so it never changes: the prize is one of the three placed cards, and there are no stars or gifts. */
export const exchangeOfRules1: ExchangeRules = {
  afterResult(table, stakes, outcome) {
    if (outcome === 'tie') return [TIE];
    return outcome === 'win' ? afterWin(stakes, cardsAtStake(table, 'them'), 1) : [afterLoss(table, stakes)];
  },
  afterPrize: () => [],
};

export function isHouseBattle({ stakes, tableRules }: BattleSetup): boolean {
  return stakes !== null && tableRules.length > 0;
}

function scored({ setup }: BattleTable, ladder: LadderStakes, outcome: Outcome): PublicBattleEvent {
  const { wins, ties, housed, lossRun, opens } = ladder;
  const after = scoreIn({
    wins: wins + Number(outcome === 'win'),
    ties: ties + Number(outcome === 'tie'),
    // The third star comes after the other two, so a win on the way to them earns one star like any other.
    housed: (outcome === 'win' && isHouseBattle(setup) && beats(ladder)) || housed,
  });
  return {
    type: 'scored',
    before: scoreIn(ladder),
    after,
    opened: beats(after) ? opens : null,
    lossRun: outcome === 'loss' ? lossRun + 1 : 0,
  };
}

/** Of the cards that the player lacks: the favoured one or, failing that, the strongest. */
export function giftAmong(lacked: readonly Card[], favoured: CardId): CardId | null {
  return (lacked.find(({ id }) => id === favoured) ?? lacked.toSorted(byStrength).at(0))?.id ?? null;
}

/** It follows the prize, so that no choice of prize can waste it. */
function gift({ setup }: BattleTable, stakes: Stakes, prize: CardId | null): PublicBattleEvent[] {
  const { ladder } = stakes;
  if (!ladder?.gift || ladder.wins + 1 < WINS_FOR_GIFT) return [];
  const left = lacking(stakes, stakes.rivalCards).filter((id) => id !== prize);
  const lacked = setup.cards.them.filter(({ id }) => left.includes(id));
  return [{ type: 'gift', card: giftAmong(lacked, ladder.gift) }];
}

/** A win against this rival would bring no card, so it takes none. */
function hasNothingToWin(stakes: Stakes): boolean {
  return stakes.captives.length === 0 && lacking(stakes, stakes.rivalCards).length === 0;
}

/** Why a loss for stakes would cost no card. */
const SAFETIES = ['nothing-to-win', 'last-five-cards', 'rival-has-them-all'] as const;
export type Risk = 'none' | 'daily' | 'life' | 'placed' | 'hand' | (typeof SAFETIES)[number];

export const isSafe = (risk: Risk): boolean => SAFETIES.some((safety) => safety === risk);

/** What a loss would cost, for every screen that tells. Before the deal, any card of the deck may be drawn. */
export function riskOf({ setup, hand = [], rows }: Pick<BattleView, 'setup'> & Partial<BattleView>, mode?: Mode): Risk {
  const { stakes, charms, cards } = setup;
  // Only the Gauntlet's battles list charms.
  if (charms) return 'life';
  if (!stakes) return mode === 'daily' ? mode : 'none';
  // A battle from before the ladder's stars keeps the first rules, which had no such mercy.
  if (stakes.ladder && hasNothingToWin(stakes)) return 'nothing-to-win';
  if (stakes.owned.length <= MIN_COLLECTION) return 'last-five-cards';
  const risk = hasReserves(setup) ? 'hand' : 'placed';
  const placed = risk === 'placed' ? rows?.me?.flatMap(({ card }) => card ?? []) : null;
  return wantedAmong(stakes, placed ?? (hand.length > 0 ? hand : cards.me)).length > 0 ? risk : 'rival-has-them-all';
}

function cardsMoved(table: BattleTable, stakes: Stakes, outcome: Outcome): PublicBattleEvent[] {
  if (outcome === 'tie') return [TIE];
  if (outcome === 'loss') {
    return [hasNothingToWin(stakes) ? { type: 'no-exchange', reason: 'nothing-to-win' } : afterLoss(table, stakes)];
  }
  const won = afterWin(stakes, stakes.ladder && beats(stakes.ladder) ? [] : table.hands.them, FEWEST_PRIZES);
  return won.some(({ type }) => type === 'offered') ? won : [...won, ...gift(table, stakes, null)];
}

export const exchangeOfRules2: ExchangeRules = {
  afterResult: (table, stakes, outcome) => [
    ...(stakes.ladder ? [scored(table, stakes.ladder, outcome)] : []),
    ...cardsMoved(table, stakes, outcome),
  ],
  afterPrize: gift,
};
