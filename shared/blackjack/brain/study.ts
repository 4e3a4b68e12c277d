import { valueOf } from '../cards';
import type { RoundPlayed } from '../casino/bank';
import type { DrillAnswer, DrillQuestion, DrillVerdict } from '../casino/drills';
import { fullShoe, hiLoOf } from '../casino/shoe';
import { bestFirst, firstChoice, isBest, worthsIn } from './casino-search';
import { basicPlay, edgeOf } from './chart';
import { CardsRunOutError } from './dealer-graph';

/** In chips: the bet times the edge before the deal, less what each play gave away. */
export function expectedOf({ bet, shoe, choices }: RoundPlayed): number {
  return choices.reduce(
    (worth, { play, situation }) => {
      const worths = worthsIn(situation);
      const [best] = bestFirst(worths);
      return worth - bet * (best.worth - (worths[play] ?? best.worth));
    },
    bet * edgeOf(shoe),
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
    const solution = basicPlay(decks, player, up) ?? bestFirst(worths)[0].play;
    return { question, answer, solution, worths, isRight: answer === solution || isBest(answer, worths) };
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
