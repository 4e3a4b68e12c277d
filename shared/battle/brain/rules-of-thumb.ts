import { strengthOf } from '../card';
import { attackValue } from '../clash';
import { lineupScorer } from './model/lineup-score';
import { blindClashChances } from './model/position';
import { ME } from './model/stage';
import type { Strategy } from './strategy';
import { favouring, sumOf } from './model/weights';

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
      ({ lanes, attack }, at) => chances[at] + attackValue(decks[ME][lineup[lanes[ME]]], attack) / TOP_VALUE,
    );
    return favouring(appeal, SPREAD.easyAttack);
  },
};

/** The strongest values for each lane, then the attack likeliest to win at once. */
export const normal: Strategy = {
  lineupChances: (decks, options) => favouring(options.map(lineupScorer(decks[ME])), SPREAD.normalLineup),
  attackChances: (position) => favouring(blindClashChances(position), SPREAD.normalAttack),
};
