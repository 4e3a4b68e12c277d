import { formatNumber, formatPercent, sentences, t } from '@renderer/i18n';
import { describeGivingUp, tAt } from '@renderer/play/words';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import { SIDES } from '@shared/core/terms';
import {
  CATEGORIES,
  PLACES,
  TURNS_EACH,
  type Category,
  type Scoring,
  type YahtzeeInsight,
  type YahtzeeView,
} from '@shared/yahtzee/model';
import type { YahtzeeGame } from '@shared/yahtzee/rules';
import { facesAt, otherPlaces, usedIn } from '@shared/yahtzee/scoring';

const listed = (faces: readonly number[]): string => faces.join(', ');

export const describeShare = (share: number): string => formatPercent(share, 1);
export const describeCategory = (category: Category | null): string => t(`yahtzee.categories.${category ?? 'lost'}`);
export const describePoints = (points: number): string => t('yahtzee.points', {}, points);

function describeScore({ category, points }: Pick<Scoring, 'category' | 'points'>): string {
  return t('yahtzee.scoreOf', { category: describeCategory(category), points: describePoints(points) });
}

export function describeWhy({ category, match, counted }: Scoring, dice: readonly number[]): string {
  const blanks = { sum: counted.map((place) => dice[place]).join(' + '), match: match && describeCategory(match) };
  if (category === null) return t(match ? 'yahtzee.why.lostMatchUsed' : 'yahtzee.why.lostNoMatch', blanks);
  if (category === 'mess') return t(match ? 'yahtzee.why.matchUsed' : 'yahtzee.why.noMatch', blanks);
  return t('yahtzee.why.match', blanks);
}

export function rollsLeft({ dice, rerolls }: Pick<YahtzeeView, 'dice' | 'rerolls'>): number {
  return dice ? rerolls : rerolls + 1;
}

export function describeResult(view: YahtzeeView): string {
  const { outcome, abandoned, cards } = view;
  if (abandoned) return view.duo ? describeGivingUp(view.duo, outcome) : t('yahtzee.events.abandoned');
  return outcome ? tAt(view, `yahtzee.events.ended.${outcome}`, { me: cards.me.total, them: cards.them.total }) : '';
}

export function describeEvent({ event, view }: Frame<YahtzeeGame>): string {
  const dice = view.dice ?? [];
  switch (event.type) {
    case 'kept':
      return event.places.length === 0
        ? tAt(view, `yahtzee.events.keptNone.${event.side}`)
        : tAt(view, `yahtzee.events.kept.${event.side}`, { faces: listed(facesAt(dice, event.places)) });
    case 'rolled':
      return tAt(view, `yahtzee.events.${view.kept.length === 0 ? 'rolled' : 'rerolled'}.${event.side}`, {
        faces: listed(event.faces),
        dice: listed(dice),
      });
    case 'scored':
      return event.category === null && view.previous
        ? tAt(view, `yahtzee.events.lost.${event.side}`, { why: describeWhy(view.previous, view.previous.dice) })
        : tAt(view, `yahtzee.events.scored.${event.side}`, { score: describeScore(event) });
    case 'ended':
      return describeResult(view);
  }
}

export function describeTable(view: YahtzeeView): string {
  const { toMove, round, dice, prospect } = view;
  const turn = toMove
    ? t('yahtzee.table.turn', {
        turn: tAt(view, `yahtzee.turnOf.${toMove}`),
        round: t('yahtzee.round', { round, rounds: TURNS_EACH }),
        rolls: t('yahtzee.rollsLeft', {}, rollsLeft(view)),
      })
    : describeResult(view);
  const tray = dice &&
    prospect && { faces: listed(dice), score: describeScore(prospect), why: describeWhy(prospect, dice) };
  const cards = SIDES.map((side) => {
    const { total, turns } = view.cards[side];
    const free = CATEGORIES.filter((category) => !usedIn(turns).includes(category));
    return t('yahtzee.table.card', {
      side: tAt(view, `yahtzee.sides.${side}`),
      total: describePoints(total),
      free: free.map(describeCategory).join(', ') || t('yahtzee.table.none'),
    });
  });
  return sentences(turn, tray && t('yahtzee.table.dice', tray), ...cards);
}

export function describeTurn(view: YahtzeeView): string | null {
  const { toMove, round, prospect, cards } = view;
  if (toMove !== 'me') return null;
  if (!prospect) {
    return tAt(view, 'yahtzee.guide.roll', { round, rounds: TURNS_EACH, me: cards.me.total, them: cards.them.total });
  }
  const rolls = t('yahtzee.rollsLeft', {}, rollsLeft(view));
  const worth = t('yahtzee.guide.worth', { score: describeScore(prospect), rolls });
  return round === 1 ? `${worth} ${t('yahtzee.guide.keys')}` : worth;
}

export function describeKeeping(dice: readonly number[], kept: readonly number[]): string {
  return kept.length === 0
    ? t('yahtzee.guide.keepingNone')
    : t('yahtzee.guide.keeping', { faces: listed(kept.map((place) => dice[place])) });
}

export function describeMove(
  move: YahtzeeGame['move'],
  { dice, prospect }: Pick<YahtzeeView, 'dice' | 'prospect'>,
): string {
  if (move.type !== 'reroll') return t(`yahtzee.moves.${move.type}`);
  if (move.places.length === PLACES.length) return t('yahtzee.moves.rollAll');
  const faces = listed(facesAt(dice ?? [], otherPlaces(move.places)));
  if (move.places.length > 0) return t('yahtzee.moves.keep', { faces });
  return t(prospect?.category === null ? 'yahtzee.moves.lose' : 'yahtzee.moves.stand', { faces });
}

/** The two likeliest ways for the turn to end, welcome or not. */
function describeEndings(chances: YahtzeeInsight['chances']): string {
  return [...CATEGORIES, 'lost' as const]
    .filter((ending) => chances[ending] > 0)
    .sort((a, b) => chances[b] - chances[a])
    .slice(0, 2)
    .map((ending) => `${t(`yahtzee.categories.${ending}`)} ${formatPercent(chances[ending])}`)
    .join(', ');
}

export function describeAdvice({ choices, insight }: Advice<YahtzeeGame>, view: YahtzeeView): string {
  const [best] = choices;
  const [move, share] = [describeMove(best.move, view), describeShare(best.share)];
  if (choices.every((choice) => choice.share === best.share)) return t('yahtzee.advice.decided', { move, share });
  const { forPoints, chances, turnPoints } = insight;
  // A difference too small to be printed would explain nothing.
  const rivals = [forPoints ?? [], choices].flat();
  const other = rivals.find((choice) => describeShare(choice.share) !== share) ?? choices[choices.length - 1];
  const scored = best.move.type === 'reroll' && best.move.places.length === 0 && view.prospect;
  return sentences(
    scored
      ? t('yahtzee.advice.stand', { move, score: scored.category ? describeScore(scored) : describePoints(0) })
      : t('yahtzee.advice.roll', { move, endings: describeEndings(chances), points: formatNumber(turnPoints, 1) }),
    t('yahtzee.advice.next', { share, other: describeMove(other.move, view), otherShare: describeShare(other.share) }),
    other === forPoints && t('yahtzee.advice.richer'),
  );
}
