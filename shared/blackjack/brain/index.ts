import type { Advice, Brain, Weighing } from '../../core/brain';
import { sizeOf } from '../cards';
import type { Odds, Play, Situation } from '../model';
import type { BlackjackGame } from '../rules';
import { countReason, onFreshDeck } from './count';
import { oddsOf, ROUNDING } from './odds';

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
