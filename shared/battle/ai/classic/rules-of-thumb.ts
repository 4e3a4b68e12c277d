import { sumOf } from '../../../core/sum';
import { strengthOf } from '../../content/card';
import { attackValue, contest } from '../../rules/clash';
import { habitual } from './habitual';
import type { Habits } from './model/habits';
import { lineupScorer } from './model/lineup-score';
import { UNSEEN } from './model/position';
import { ME, MEETINGS, THEM, type Move } from './model/stage';

const TOP_VALUE = 9;

/** Scores an attack by its blade and its chance to win its own clash, with every unseen card equally likely. */
function byOwnClash(appeal: (chance: number, blade: number) => number): Habits['attackScorers'] {
  return ([deck, theirDeck]) =>
    (seen) => {
      const unseen = theirDeck.filter((_, card) => !seen.includes(card));
      const scoreOf = (card: number, { lanes, attack }: Move): number => {
        const targets = seen[lanes[THEM]] === UNSEEN ? unseen : [theirDeck[seen[lanes[THEM]]]];
        const wins = sumOf(targets.map((target) => contest(deck[card], target, attack).chance));
        return appeal(wins / targets.length, attackValue(deck[card], attack));
      };
      // Typed and in a plain loop, since the coach asks this of every position that a rival could reach.
      const known = new Float64Array(deck.length * MEETINGS.length).fill(NaN);
      return ({ moves }, lineup) => {
        const scores: number[] = [];
        for (let at = 0; at < moves.length; at++) {
          const card = lineup[moves[at].lanes[ME]];
          const place = card * MEETINGS.length + moves[at].id;
          if (Number.isNaN(known[place])) known[place] = scoreOf(card, moves[at]);
          scores.push(known[place]);
        }
        return scores;
      };
    };
}

/** Likes big cards whatever their lane, and trusts a big attack value as much as the real odds. */
export const easy = habitual({
  spread: { lineup: 6, attack: 0.35 },
  lineupScores: (decks, options) => options.map((lineup) => sumOf(lineup.map((card) => strengthOf(decks[ME][card])))),
  attackScorers: byOwnClash((chance, blade) => chance + blade / TOP_VALUE),
});

/** The strongest values for each lane, then the attack likeliest to win at once. */
export const normal = habitual({
  spread: { lineup: 1, attack: 0.04 },
  lineupScores: (decks, options) => options.map(lineupScorer(decks[ME])),
  attackScorers: byOwnClash((chance) => chance),
});
