import type { Advice, Brain } from '../../core/brain';
import { FULL_PILE, pileOf, pileWithout, sizeOf } from '../cards';
import type { Odds, Play, Situation } from '../model';
import type { BlackjackGame } from '../rules';
import { oddsOf } from './odds';

/** Values closer than this differ only by rounding. */
const ROUNDING = 1e-12;

function bestFirst({ hit, stay }: Odds): [Play, Play] {
  return hit > stay + ROUNDING ? ['hit', 'stay'] : ['stay', 'hit'];
}

function onFreshDeck({ player, up }: Situation): Situation {
  return { player, up, unseen: pileWithout(FULL_PILE, [...player, up]), discards: pileOf([]) };
}

function shareOf(expectedResult: number): number {
  return Math.min(1, Math.max(0, (expectedResult + 1) / 2));
}

function advise(situation: Situation | null): Advice<BlackjackGame> | null {
  if (!situation) return null;
  const odds = oddsOf(situation);
  const [best, other] = bestFirst(odds);
  const [freshPlay] = sizeOf(situation.discards) === 0 ? [best] : bestFirst(oddsOf(onFreshDeck(situation)));
  return {
    exact: true,
    choices: [
      { move: { type: best }, share: shareOf(Math.max(odds.hit, odds.stay)) },
      { move: { type: other }, share: shareOf(Math.min(odds.hit, odds.stay)) },
    ],
    insight: { ...odds, freshPlay, overturned: odds[best] > odds[freshPlay] + ROUNDING },
  };
}

export const blackjackBrain: Brain<BlackjackGame> = {
  /** Blackjack has no opponent and no levels: this is best play, and between hands it plays on. */
  chooseMove: (situation) => ({ type: situation ? bestFirst(oddsOf(situation))[0] : 'deal' }),
  advise,
};
