import { meanOf } from '../../../core/numbers';
import { Random, seedFromText } from '../../../core/random';
import type { Side } from '../../../core/terms';
import type { Card } from '../../content/card';
import type { Terms } from '../../effects/table-rules';
import { blankField } from '../../rules/field';
import { Fight, startersUnder } from '../../rules/fight';
import { placesOf } from '../classic/model/position';
import { MatchUp } from './glance';
import { Search } from './search';

/** My share of so many playouts between two decks. The sides that can win the coin take turns to start. */
export function spar(
  decks: Readonly<Record<Side, readonly Card[]>>,
  terms: Terms,
  battles: number,
  random = new Random(seedFromText('sparring')),
): number {
  const matchUp = new MatchUp(decks, terms);
  const search = new Search(matchUp);
  const tables = startersUnder(terms).map((first) => Fight.on(blankField(terms), first));
  const shares = Array.from({ length: battles }, (_, battle) => {
    const fight = tables[battle % tables.length].copy();
    for (const team of [fight.me, fight.them]) {
      const hand = random.shuffled(placesOf(decks[team.side])).slice(0, team.kit.handSize);
      matchUp.dealBest(team, hand, matchUp.fits[team.side]);
    }
    fight.begin();
    return search.play(fight, battle);
  });
  return meanOf(shares);
}
