import { meanOf } from '../../core/numbers';
import { LANES, type Card, type Triple } from '../content/card';
import type { CharmId } from '../effects/charms';
import type { TableRule, Terms } from '../effects/table-rules';
import { chanceOf } from './clash';
import { mapTriple, placedField } from './field';
import { Fight, UNKNOWN, type Team, type Unit } from './fight';

interface Party {
  readonly deck: readonly Card[];
  readonly charms: readonly CharmId[];
}

type Standing = Pick<Unit, 'faceUp' | 'called' | 'blooded'> & { readonly fallen: number };

const HERALDED: Standing = { faceUp: true, called: false, blooded: false, fallen: 0 };
const HIDDEN: Standing = { ...HERALDED, faceUp: false };
const VETERAN: Standing = { faceUp: true, called: false, blooded: true, fallen: 1 };
const CALLED: Standing = { faceUp: false, called: true, blooded: false, fallen: 2 };
const LAST: Standing = { faceUp: true, called: true, blooded: true, fallen: 4 };

/** An attacker and a defender. */
type Moments = readonly (readonly [Standing, Standing])[];
const OPENING: Moments = [[HIDDEN, HIDDEN]];
/** Along a usual battle, so that each charm counts about as often as it works. */
const MOMENTS: Moments = [
  [HERALDED, HIDDEN],
  [{ ...HIDDEN, fallen: 1 }, VETERAN],
  [VETERAN, CALLED],
  [CALLED, VETERAN],
  [CALLED, LAST],
];

function posed(team: Team, lane: number, { fallen, ...stance }: Standing): Unit {
  team.left += team.fallen - fallen;
  return Object.assign(team.row[lane], stance);
}

/** How often my cards win against theirs, in one lane and every lane that a plain card reaches from it. */
function oddsIn(
  terms: Terms,
  mine: readonly Card[],
  theirs: readonly Card[],
  lane: number,
  moments: Moments,
): LaneOdds {
  const blanks = LANES.map(() => UNKNOWN);
  const { me, them, plays } = Fight.on(placedField(terms, { me: blanks, them: blanks }));
  const won = (attacking: boolean): number[] =>
    [0, 1, 2]
      .filter((other) => plays.includes(3 * lane + other))
      .flatMap((other) =>
        moments.flatMap((pair) => {
          const [own, foe] = [posed(me, lane, pair[Number(!attacking)]), posed(them, other, pair[Number(attacking)])];
          const chances = mine.flatMap((card) =>
            theirs.map((foeCard) => {
              own.become(card);
              foe.become(foeCard);
              return attacking ? chanceOf(own, foe, terms) : 1 - chanceOf(foe, own, terms);
            }),
          );
          foe.become(UNKNOWN);
          return chances;
        }),
      );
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
  return mapTriple([0, 1, 2], (lane) => oddsIn({ rules, charms }, [card], opponents, lane, OPENING));
}

/** The share of its clashes that a card wins, if it attacks as often as it defends. */
export function clashShare({ attack, defend }: Pick<LaneOdds, 'attack' | 'defend'>): number {
  return (attack + defend) / 2;
}

/**
 * The share of clashes that `me` wins, over every two cards in every two lanes within reach, attacking as often as
 * defending. It knows nothing of the coin, or of how well either side chooses.
 */
export function clashesWon(me: Party, them: Party, rules: readonly TableRule[]): number {
  const terms = { rules, charms: { me: me.charms, them: them.charms } };
  const lanes = [0, 1, 2].map((lane) => oddsIn(terms, me.deck, them.deck, lane, MOMENTS));
  return meanOf(lanes.map((odds) => odds.clashes * clashShare(odds))) / meanOf(lanes.map(({ clashes }) => clashes));
}
