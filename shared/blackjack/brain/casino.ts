import type { Advice, Brain, Weighing } from '../../core/brain';
import { pileWithout } from '../cards';
import {
  LEAST_BET,
  MOST_BET,
  type CasinoKnowledge,
  type CasinoSituation,
  type Decks,
  type HandInsight,
  type Worths,
} from '../casino/model';
import type { CasinoGame } from '../casino/rules';
import { fullShoe } from '../casino/shoe';
import { bestFirst, CasinoSearch, isBest, worthsIn } from './casino-search';
import { reportOn } from './chart';

function weighingOf(worths: Worths, bet: number): Weighing<CasinoGame> {
  return {
    exact: true,
    choices: bestFirst(worths).map(({ play, worth }) => ({ move: { type: play }, share: worth * bet })),
  };
}

function insightOf(situation: CasinoSituation, worths: Worths, decks: Decks): HandInsight {
  const { player, up, unseen } = situation;
  const search = new CasinoSearch(up, unseen);
  const [{ play: freshPlay }] = bestFirst(
    worthsIn({ ...situation, unseen: pileWithout(fullShoe(decks), [...player, up]) }),
  );
  return {
    bust: search.bustChance(player.reduce((sum, value) => sum + value, 0)),
    dealer: search.dealerEnds(),
    freshPlay,
    overturned: !isBest(freshPlay, worths),
  };
}

function advise({ situation, bet, decks }: CasinoKnowledge): Advice<CasinoGame> | null {
  if (!situation) return null;
  const worths = worthsIn(situation);
  return { ...weighingOf(worths, bet), insight: { hand: insightOf(situation, worths, decks), shoe: null } };
}

function betsBestFirst(bank: number, edge: number): Weighing<CasinoGame>['choices'] {
  if (bank < LEAST_BET) return [{ move: { type: 'refill' }, share: 0 }];
  const amounts = Array.from(
    { length: Math.floor(Math.min(bank, MOST_BET) / LEAST_BET) },
    (_, at) => (at + 1) * LEAST_BET,
  );
  return amounts
    .map((amount) => ({ move: { type: 'bet' as const, amount }, share: amount * edge }))
    .sort((a, b) => b.share - a.share);
}

/** Bets are weighed only on request, so a review never grades one. */
export const casinoBrain = {
  chooseMove({ situation, bank }) {
    if (situation) return { type: bestFirst(worthsIn(situation))[0].play };
    return bank < LEAST_BET ? { type: 'refill' } : { type: 'bet', amount: LEAST_BET };
  },
  advise,
  adviseInDepth(knowledge) {
    const shoe = reportOn(knowledge.decks, knowledge.shoe);
    const advice = advise(knowledge);
    const choices = advice?.choices ?? betsBestFirst(knowledge.bank, shoe.edge);
    return { exact: true, choices, insight: { hand: advice?.insight.hand ?? null, shoe } };
  },
  weigh: ({ situation, bet }) => situation && weighingOf(worthsIn(situation), bet),
} satisfies Brain<CasinoGame>;
