import { meanOf } from '../../core/numbers';
import type { Card, Triple } from '../content/card';
import type { TableRule, Terms } from '../effects/table-rules';
import { chanceOf } from './clash';
import { blankField, mapTriple } from './field';
import { Fight, UNKNOWN } from './fight';

/** How often my card wins against theirs, all face down, in one lane and every lane that a plain card reaches from it. */
function oddsIn(terms: Terms, card: Card, theirs: readonly Card[], lane: number): LaneOdds {
  const { me, them, plays } = Fight.on(blankField(terms));
  const own = me.row[lane];
  own.become(card);
  const won = (attacking: boolean): number[] =>
    them.row
      .filter((foe) => plays.includes(3 * lane + foe.lane))
      .flatMap((foe) => {
        const chances = theirs.map((foeCard) => {
          foe.become(foeCard);
          return attacking ? chanceOf(own, foe, terms) : 1 - chanceOf(foe, own, terms);
        });
        foe.become(UNKNOWN);
        return chances;
      });
  const attacks = won(true);
  return { attack: meanOf(attacks), defend: meanOf(won(false)), clashes: attacks.length };
}

export interface LaneOdds {
  /** How often the card wins when it attacks from this lane. */
  readonly attack: number;
  /** How often it wins when it is attacked there. */
  readonly defend: number;
  readonly clashes: number;
}

/** A card's first clashes in each lane, over every opponent in every lane within reach. */
export function laneOdds(
  card: Card,
  opponents: readonly Card[],
  rules: readonly TableRule[] = [],
  charms: Terms['charms'] = { me: [], them: [] },
): Triple<LaneOdds> {
  return mapTriple([0, 1, 2], (lane) => oddsIn({ rules, charms }, card, opponents, lane));
}

/** The share of its clashes that a card wins, if it attacks as often as it defends. */
export function clashShare({ attack, defend }: Pick<LaneOdds, 'attack' | 'defend'>): number {
  return (attack + defend) / 2;
}
