import { LANES, strengthOf, type Card } from '../card';
import { attackValue, defendValue, inReach } from '../reach';
import { blindClashChances, type Placement } from './position';
import { ME } from './stage';
import type { Strategy } from './strategy';
import { favouring, sumOf } from './weights';

/** The sum of the values that a card can use in a lane: six in the center, four in a corner. */
function usableStrength(card: Card, lane: number): number {
  const own = LANES[lane];
  const reached = LANES.filter((other) => inReach(own, other));
  return sumOf(reached.map((other) => attackValue(card, own, other) + defendValue(card, other, own)));
}

/** Scores lineups of a deck by the values that they can use. */
export function lineupScorer(deck: readonly Card[]): (lineup: Placement) => number {
  const [left, center, right] = LANES.map((_, lane) => deck.map((card) => usableStrength(card, lane)));
  return (lineup) => left[lineup[0]] + center[lineup[1]] + right[lineup[2]];
}

/** In points of card value for lineups, and in chance for the attacks of `normal`. */
const SPREAD = { easyLineup: 6, easyAttack: 0.35, normalLineup: 1, normalAttack: 0.04 };
const TOP_VALUE = 9;

/** Likes big cards whatever their lane, and trusts a big attack value as much as the real odds. */
export const easy: Strategy = {
  lineupChances: (decks, options) =>
    favouring(
      options.map((lineup) => sumOf(lineup.map((card) => strengthOf(decks[ME][card])))),
      SPREAD.easyLineup,
    ),
  attackChances(position) {
    const { decks, lineup, stage } = position;
    const chances = blindClashChances(position);
    const appeal = stage.moves.map(
      ({ lanes, attack: { from, to } }, at) =>
        chances[at] + attackValue(decks[ME][lineup[lanes[ME]]], from, to) / TOP_VALUE,
    );
    return favouring(appeal, SPREAD.easyAttack);
  },
};

/** The strongest values for each lane, then the attack likeliest to win at once. */
export const normal: Strategy = {
  lineupChances: (decks, options) => favouring(options.map(lineupScorer(decks[ME])), SPREAD.normalLineup),
  attackChances: (position) => favouring(blindClashChances(position), SPREAD.normalAttack),
};
