import { formatNumber, formatPercent, sentences, t } from '@renderer/i18n';
import { describeGivingUp, tAt } from '@renderer/play/words';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import { SIDES } from '@shared/core/terms';
import { CATEGORIES, PLACES, TURNS_EACH, type Category, type Scoring, type YahtzeeView } from '@shared/yahtzee/model';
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

export function describeMove(move: YahtzeeGame['move'], { dice }: Pick<YahtzeeView, 'dice'>): string {
  if (move.type !== 'reroll') return t(`yahtzee.moves.${move.type}`);
  if (move.places.length === PLACES.length) return t('yahtzee.moves.rollAll');
  const faces = listed(facesAt(dice ?? [], otherPlaces(move.places)));
  return t(move.places.length === 0 ? 'yahtzee.moves.stand' : 'yahtzee.moves.keep', { faces });
}

/** Mess is where a miss lands, so it counts as the aim only when it is far likelier than any match. */
function aimOf(chances: Record<Category, number>): Category {
  const weightOf = (category: Category): number => chances[category] * (category === 'mess' ? 0.25 : 1);
  return CATEGORIES.reduce((most, category) => (weightOf(category) > weightOf(most) ? category : most));
}

export function describeAdvice({ choices, insight }: Advice<YahtzeeGame>, view: YahtzeeView): string {
  const [best] = choices;
  const blanks = { move: describeMove(best.move, view), share: describeShare(best.share) };
  const { forPoints, chances, turnPoints } = insight;
  if (choices.every(({ share }) => share === best.share)) return t('yahtzee.advice.decided', blanks);
  // A difference too small to be printed would explain nothing.
  if (forPoints && describeShare(forPoints.share) !== blanks.share) {
    const other = { other: describeMove(forPoints.move, view), otherShare: describeShare(forPoints.share) };
    return t('yahtzee.advice.overPoints', { ...blanks, ...other });
  }
  if (best.move.type === 'reroll' && best.move.places.length === 0 && view.prospect) {
    return t('yahtzee.advice.stand', { ...blanks, score: describeScore(view.prospect) });
  }
  const aim = aimOf(chances);
  const odds = {
    chance: formatPercent(chances[aim], chances[aim] < 0.01 ? 2 : 0),
    points: formatNumber(turnPoints, 1),
  };
  return t('yahtzee.advice.aim', { ...blanks, ...odds, category: describeCategory(aim) });
}
