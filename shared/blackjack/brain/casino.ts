import type { Advice, Brain, Weighing } from '../../core/brain';
import { pileWithout, valueOf } from '../cards';
import type { RoundPlayed } from '../casino/bank';
import type { DrillAnswer, DrillQuestion, DrillVerdict } from '../casino/drills';
import {
  FULL_BANK,
  LEAST_BET,
  MOST_BET,
  type CasinoKnowledge,
  type CasinoSituation,
  type Decks,
  type HandInsight,
  type Worths,
} from '../casino/model';
import type { CasinoGame } from '../casino/rules';
import { fullShoe, hiLoOf } from '../casino/shoe';
import { spareBetsIn } from '../casino/table';
import { bestFirst, CasinoSearch, firstChoice, isBest, worthsIn } from './casino-search';
import { basicPlay, edgeOf, reportOn } from './chart';
import { CardsRunOutError } from './dealer';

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

/** A split with both hands doubled. */
const MOST_BETS_A_ROUND = 4;

/** A bet that leaves too little to double and split with does not have the `edge`, so it is left out. */
function betsBestFirst(bank: number, edge: number): Weighing<CasinoGame>['choices'] {
  if (bank < LEAST_BET) return [{ move: { type: 'refill' }, share: 0 }];
  const most = Math.max(LEAST_BET, Math.min(bank / MOST_BETS_A_ROUND, MOST_BET));
  const amounts = Array.from({ length: Math.floor(most / LEAST_BET) }, (_, at) => (at + 1) * LEAST_BET);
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
    const { decks, bank, situation } = knowledge;
    const afterLeastBet = (bank < LEAST_BET ? FULL_BANK : bank) - LEAST_BET;
    const shoe = reportOn(decks, knowledge.shoe, situation?.spareBets ?? spareBetsIn(afterLeastBet, LEAST_BET));
    const advice = advise(knowledge);
    const choices = advice?.choices ?? betsBestFirst(bank, shoe.edge);
    return { exact: true, choices, insight: { hand: advice?.insight.hand ?? null, shoe } };
  },
  weigh: ({ situation, bet }) => situation && weighingOf(worthsIn(situation), bet),
} satisfies Brain<CasinoGame>;

/** In chips: the bet times the edge before the deal, less what each play gave away. */
export function expectedOf({ bet, shoe, choices }: RoundPlayed): number {
  return choices.reduce(
    (worth, { play, situation }) => {
      const worths = worthsIn(situation);
      const [best] = bestFirst(worths);
      return worth - bet * (best.worth - (worths[play] ?? best.worth));
    },
    bet * edgeOf(shoe, choices.at(0)?.situation.spareBets),
  );
}

/** An imported file can hold a round that no shoe could deal. It counts for nothing, and holds up no other. */
export function expectedOrNothing(round: RoundPlayed): number {
  try {
    const expected = expectedOf(round);
    return Number.isFinite(expected) ? expected : 0;
  } catch (error) {
    if (error instanceof CardsRunOutError) return 0;
    throw error;
  }
}

/** Null for an answer that the question does not allow. */
export function judgeDrill(question: DrillQuestion, answer: DrillAnswer): DrillVerdict | null {
  if (question.drill === 'strategy') {
    const { decks, player, up } = question;
    const worths = worthsIn(firstChoice(player, up, fullShoe(decks)));
    if (typeof answer === 'number' || worths[answer] === null) return null;
    // A total's cell is right for its hands on average. Whoever knows the exception for these very cards is right too.
    const [{ play }] = bestFirst(worths);
    const solution = basicPlay(decks, player, up) ?? play;
    const isRight = answer === solution || isBest(answer, worths);
    return { question, answer, solution, worths, isRight, ...(!isBest(solution, worths) && { exception: play }) };
  }
  if (typeof answer !== 'number') return null;
  const exact =
    question.drill === 'running'
      ? question.cards.reduce((count, card) => count + hiLoOf(valueOf(card)), 0)
      : question.runningCount / question.decksLeft;
  const isRight = Math.abs(answer - exact) <= 0.5;
  // Adding zero turns a minus zero into a plain one.
  return { question, answer, isRight, solution: isRight ? answer : Math.round(exact) + 0, worths: null };
}
