import type { Advice, Brain, Weighing } from '../../core/brain';
import { sumOf } from '../../core/numbers';
import { ACE, FULL_PILE, pileOf, pileWithout, sizeOf, TEN, VALUES, type Odds, type Pile } from '../cards';
import { CARD_GROUPS, type CardGroup, type CountReason, type Play, type Situation } from '../classic/model';
import type { BlackjackGame } from '../classic/rules';
import { oddsOf, ROUNDING } from './odds';

/** In expected results: the count is named once it adds five points of share to the best play's lead. */
const WORTH_NAMING = 0.1;

function onFreshDeck({ player, up }: Situation): Situation {
  return { player, up, unseen: pileWithout(FULL_PILE, [...player, up]), discards: pileOf([]) };
}

function leadOf(play: Play, { hit, stay }: Odds): number {
  return play === 'hit' ? hit - stay : stay - hit;
}

function countIn(pile: Pile, group: CardGroup): number {
  return sizeOf(CARD_GROUPS[group].map((value) => pile[value - 1]));
}

/** The dealer has no Blackjack, which can rule one value out. */
function knownHoleCard({ up, unseen }: Situation): number | null {
  const ruledOut = up === ACE ? TEN : up === TEN ? ACE : null;
  const possible = VALUES.filter((value) => unseen[value - 1] > 0 && value !== ruledOut);
  return possible.length === 1 ? possible[0] : null;
}

/**
 * As a counter would judge it: how many cards of a group are missing, times what one less does to a fresh deck. Null
 * unless some group is a whole card off its usual part, in the way that favours `best`.
 */
function weightiestGroup(situation: Situation, best: Play, freshLead: number): CountReason | null {
  const fresh = onFreshDeck(situation);
  const unseen = sizeOf(situation.unseen);
  const effectOf = (value: number): number =>
    fresh.unseen[value - 1] &&
    fresh.unseen[value - 1] *
      (leadOf(best, oddsOf({ ...fresh, unseen: pileWithout(fresh.unseen, [value]) })) - freshLead);
  const groups = (Object.keys(CARD_GROUPS) as CardGroup[]).flatMap((group) => {
    const [left, usual] = [countIn(situation.unseen, group), countIn(fresh.unseen, group)];
    const missing = (usual * unseen) / sizeOf(fresh.unseen) - left;
    const effect = Math.abs(missing) < 1 ? 0 : (missing * sumOf(CARD_GROUPS[group].map(effectOf))) / usual;
    return effect > 0 ? { effect, reason: { type: missing > 0 ? 'poor' : 'rich', group, left, unseen } as const } : [];
  });
  return groups.sort((a, b) => b.effect - a.effect).at(0)?.reason ?? null;
}

/** Null where the same hand on a fresh deck would tell the same story. */
function countReason(situation: Situation, best: Play, odds: Odds, fresh: Odds): CountReason | null {
  const value = knownHoleCard(situation);
  if (value !== null) return { type: 'hole', value };
  const [lead, freshLead] = [leadOf(best, odds), leadOf(best, fresh)];
  if (lead <= ROUNDING || (freshLead >= 0 && lead - freshLead < WORTH_NAMING)) return null;
  return weightiestGroup(situation, best, freshLead);
}

function bestFirst({ hit, stay }: Odds): [Play, Play] {
  return hit > stay + ROUNDING ? ['hit', 'stay'] : ['stay', 'hit'];
}

function shareOf(expectedResult: number): number {
  return Math.min(1, Math.max(0, (expectedResult + 1) / 2));
}

function weighingOf(odds: Odds): Weighing<BlackjackGame> {
  const [best, other] = bestFirst(odds);
  return {
    exact: true,
    choices: [
      { move: { type: best }, share: shareOf(Math.max(odds.hit, odds.stay)) },
      { move: { type: other }, share: shareOf(Math.min(odds.hit, odds.stay)) },
    ],
  };
}

function advise(situation: Situation | null): Advice<BlackjackGame> | null {
  if (!situation) return null;
  const odds = oddsOf(situation);
  const fresh = sizeOf(situation.discards) === 0 ? odds : oddsOf(onFreshDeck(situation));
  const [[best], [freshPlay]] = [bestFirst(odds), bestFirst(fresh)];
  const overturned = odds[best] > odds[freshPlay] + ROUNDING;
  const count = countReason(situation, best, odds, fresh);
  return { ...weighingOf(odds), insight: { ...odds, freshPlay, overturned, count } };
}

export const blackjackBrain: Brain<BlackjackGame> = {
  /** Blackjack has no opponent and no levels: this is best play, and between hands it plays on. */
  chooseMove: (situation) => ({ type: situation ? bestFirst(oddsOf(situation))[0] : 'deal' }),
  advise,
  weigh: (situation) => situation && weighingOf(oddsOf(situation)),
};
