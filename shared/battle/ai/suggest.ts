import { Random, seedFromText } from '../../core/random';
import { SIDES } from '../../core/terms';
import { HAND_SIZE, type CardId, type Triple } from '../content/card';
import { cardById } from '../content/catalog';
import type { TableRule } from '../effects/table-rules';
import { placedField } from '../rules/field';
import { Fight, type Team } from '../rules/fight';
import { placementsOf, placesOf } from './classic/model/position';
import { MatchUp } from './search/glance';
import { Search } from './search/search';

/** What a card is worth where its values do not tell, found by playing it: no effect is named or priced here. */

/** Each heat is among so many of the best cards yet, so that the last ones judge a card in the company it will keep. */
const HEATS = [Infinity, 30, 20, 15];
const BATTLES_A_HEAT = 2200;

const LINEUPS = placementsOf([0, 1, 2, 3, 4]);

/** A hand: the three cards that fit the lanes best, and then the rest. */
function placed(hand: readonly number[], fits: readonly Triple<number>[]): number[] {
  let [best, most] = [LINEUPS[0], -1];
  for (const lineup of LINEUPS) {
    const fit = fits[hand[lineup[0]]][0] + fits[hand[lineup[1]]][1] + fits[hand[lineup[2]]][2];
    if (fit > most) [best, most] = [lineup, fit];
  }
  return [...best.map((at) => hand[at]), ...hand.filter((_, at) => !best.includes(at))];
}

/** My cards, of which there must be a hand's worth, by how their hands do against `theirs`. The best is first. */
export function rankedByPlay(
  mine: readonly CardId[],
  theirs: readonly CardId[],
  rules: readonly TableRule[],
  heats: readonly number[] = HEATS,
): CardId[] {
  const random = new Random(seedFromText('ranking'));
  const decks = { me: mine.toSorted().map(cardById), them: theirs.map(cardById) };
  const terms = { rules, charms: { me: [], them: [] } };
  const matchUp = new MatchUp(decks, terms);
  const search = new Search(matchUp);
  const field = placedField(terms, { me: decks.me.slice(0, HAND_SIZE), them: decks.them.slice(0, HAND_SIZE) });
  const tables = SIDES.map((first) => Fight.on(field, first));
  const deal = ({ side, row, reserve }: Team, hand: readonly number[]): void => {
    const places = placed(hand, matchUp.fits[side]);
    [...row, ...reserve].forEach((unit, spot) => matchUp.deal(unit, places[spot]));
  };

  const totals = mine.map(() => 0);
  let ranked = placesOf(decks.me);
  let round = 0;
  for (const size of heats) {
    const left = ranked.slice(0, size);
    // In a round every card plays once, against the same hand with the same coin, so their totals compare.
    for (let battles = 0; battles < BATTLES_A_HEAT; round++) {
      const table = tables[round % tables.length].copy();
      deal(table.them, random.shuffled(placesOf(decks.them)).slice(0, HAND_SIZE));
      const order = random.shuffled(left);
      for (let at = 0; at < left.length; at += HAND_SIZE, battles++) {
        const judged = order.slice(at, at + HAND_SIZE);
        const fight = table.copy();
        deal(fight.me, [...judged, ...order.slice(0, HAND_SIZE - judged.length)]);
        fight.begin();
        const share = search.play(fight, round);
        for (const place of judged) totals[place] += share;
      }
    }
    ranked = [...left.sort((a, b) => totals[b] - totals[a]), ...ranked.slice(size)];
  }
  return ranked.map((place) => decks.me[place].id);
}
