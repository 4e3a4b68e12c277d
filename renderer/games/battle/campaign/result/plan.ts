import { t } from '@renderer/i18n';
import { deckOf, isBeaten, standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { rulesAgainst } from '@shared/battle/campaign/houses';
import { byStrength, MIN_DECK, strengthOf, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { RIVALS, WINS_FOR_GIFT, type RivalId } from '@shared/battle/content/rivals';
import { CHAPTERS, isSolved, nextLesson, type Lesson } from '@shared/battle/lessons/lessons';
import type { BattleView } from '@shared/battle/rules/model';
import { wasForced } from '@shared/battle/rules/prospects';
import { cardName, rivalName } from '../../cards/faces/card-text';
import { giftFrom, lackingFrom, nextRival } from '../collection/progress';
import { prospectsAgainst } from '../ladder/stakes';

export const LOSSES_FOR_HELP = 3;
/** From this size on, a deck's weak cards crowd out its best. */
export const CROWDED_DECK = 13;

export type Help =
  | { readonly kind: 'deck'; readonly deck: readonly CardId[] }
  | { readonly kind: 'gift' | 'card'; readonly rivalId: RivalId; readonly card: CardId }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | { readonly kind: 'practice' };

/** What playing the same rival again is for. */
type Stake =
  | { readonly kind: 'captive' | 'gift'; readonly card: CardId }
  | { readonly kind: 'open' | 'beat'; readonly rivalId: RivalId }
  | { readonly kind: 'cards'; readonly count: number };

/** A lower rung's gift or, failing that, its best card that would earn a place in the deck. */
function helpFromBelow(campaign: Campaign, rivalId: RivalId): Help | undefined {
  const rung = RIVALS.findIndex(({ id }) => id === rivalId);
  const below = RIVALS.filter((_, at) => at < rung);
  const weakest = Math.min(...campaign.owned.map(cardById).sort(byStrength).slice(0, MIN_DECK).map(strengthOf));
  const gifts = below.flatMap(({ id }) => {
    const card = giftFrom(campaign, id);
    return card ? [{ kind: 'gift', rivalId: id, card } as const] : [];
  });
  const cards = below.flatMap(({ id }) =>
    [...lackingFrom(campaign, id), ...standingWith(campaign, id).captives]
      .filter((card) => strengthOf(cardById(card)) > weakest)
      .map((card) => ({ kind: 'card', rivalId: id, card }) as const),
  );
  return (gifts.length > 0 ? gifts : cards).toSorted((a, b) => byStrength(cardById(a.card), cardById(b.card))).at(0);
}

/** The chapter of lessons that speaks to how this battle was lost, if any does. */
export function chapterFor(view: BattleView): string | undefined {
  if (view.setup.tableRules.includes('talents')) return 'talents';
  const failed = view.clashes.filter(({ by, attack, defend }) => by === 'me' && attack < defend);
  if (failed.some((clash) => !wasForced(view, clash))) return 'counting';
  return failed.length > 0 ? 'forcing' : undefined;
}

/** Null until the run of losses is long enough. Each further loss brings the next kind that applies. */
export function helpAgainst(
  campaign: Campaign,
  rivalId: RivalId,
  bestDeck: readonly CardId[],
  houseRules = false,
  chapterId?: string,
): Help | null {
  if (campaign.lossRun < LOSSES_FOR_HELP) return null;
  const deck = deckOf(campaign);
  const isBest = deck.length === bestDeck.length && deck.every((id) => bestDeck.includes(id));
  // Cards from below and from the lessons are stronger ones, which are no help where the lower value wins.
  const isReversed = rulesAgainst(rivalId, houseRules).includes('reverse');
  const below = !isReversed && helpFromBelow(campaign, rivalId);
  const fitting = CHAPTERS.find(({ id }) => id === chapterId)?.lessons.find((each) => !isSolved(campaign, each));
  const lesson = !isReversed && (fitting ?? nextLesson(campaign));
  const sorting: Help[] = isBest ? [] : [{ kind: 'deck', deck: bestDeck }];
  const learning: Help[] = lesson ? [{ kind: 'lesson', lesson }] : [];
  const kinds: Help[] = [
    // Sorting a small deck changes a card or two, which helps less than a lesson.
    ...(deck.length >= CROWDED_DECK ? [...sorting, ...learning] : [...learning, ...sorting]),
    ...(below ? [below] : []),
    { kind: 'practice' },
  ];
  return kinds[(campaign.lossRun - LOSSES_FOR_HELP) % kinds.length];
}

/** Null if another battle would bring nothing. */
export function stakeAgainst(campaign: Campaign, rivalId: RivalId): Stake | null {
  const { score, opens, gift, prizes } = prospectsAgainst(campaign, rivalId);
  const captive = standingWith(campaign, rivalId).captives.at(-1);
  if (captive) return { kind: 'captive', card: captive };
  if (!isBeaten(campaign, rivalId)) return opens ? { kind: 'open', rivalId: opens } : { kind: 'beat', rivalId };
  // The prize comes first, so a last card would leave nothing to give.
  if (gift && score.wins === WINS_FOR_GIFT - 1 && prizes > 1) return { kind: 'gift', card: gift };
  return prizes > 0 ? { kind: 'cards', count: prizes } : null;
}

/** Another rival who is worth more than a rematch. `opened` is the one that this battle has opened. */
export function rivalAfter(campaign: Campaign, rivalId: RivalId, opened: RivalId | null): RivalId | null {
  if (opened) return opened;
  const stake = stakeAgainst(campaign, rivalId);
  const next = nextRival(campaign);
  const isClimbing = !isBeaten(campaign, next);
  if (stake && !(stake.kind === 'cards' && isClimbing)) return null;
  return next !== rivalId && stakeAgainst(campaign, next) ? next : null;
}

export function describeStake(stake: Stake): string {
  if (stake.kind === 'cards') return t('after.stakes.cards', { count: stake.count }, stake.count);
  const blanks = 'card' in stake ? { card: cardName(stake.card) } : { rival: rivalName(stake.rivalId) };
  return t(`after.stakes.${stake.kind}`, blanks);
}

/** Any other help is told by its button. */
export function describeHelp({ kind, rivalId, card }: Extract<Help, { card: CardId }>): string {
  return t(`after.help.${kind}.text`, { rival: rivalName(rivalId), card: cardName(card) });
}
