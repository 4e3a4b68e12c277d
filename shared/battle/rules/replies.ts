import type { Outcome } from '../../core/terms';
import { LANES, type Card, type Lane } from '../content/card';
import { kitOf } from '../effects/kit';
import { bladeOf, bonusOf, chanceOf, facing, shieldOf } from './clash';
import { branchesOf, cardIn, legalAttacks, mapTriple, slotOf, standingLanes, type Field, type Turn } from './field';
import { Fight, UNKNOWN } from './fight';
import type { Attack, BattleView, FieldMove, Slot } from './model';
import { cardsBehind, fateOf, fieldInView, unseenCards, withTheirCard, type Fate } from './prospects';

/** What the rival could do after a move of the player's, as anyone at the table can work it out. */

/** An attack of the rival's. A value is null if it depends on a card that nobody has seen, and so is the fate. */
export interface Reply extends Attack {
  readonly attack: number | null;
  readonly defend: number | null;
  /** For the rival. */
  readonly fate: Fate | null;
}

/** `stuck` is passed over or loses its turn to an effect, and `mayCall` has calls beside its attacks. */
export type Freedom = 'free' | 'mayCall' | 'forced' | 'mustCall' | 'stuck' | 'over';

/** One way in which a move can end. */
export interface Sequel {
  readonly ending: 'won' | 'lost' | 'called';
  /** The lanes in which a card may still stand. */
  readonly standing: Readonly<Record<'me' | 'them', readonly Lane[]>>;
  readonly replies: readonly Reply[];
  /** `free` or `mayCall` where it depends on which card the target is. */
  readonly freedom: Freedom;
  /** For the player, where the battle ends so whichever card the target is. */
  readonly outcome: Outcome | null;
  /** False if the talent of a card that nobody has seen could make it otherwise. */
  readonly isSure: boolean;
}

function agreed<Value>([first, ...rest]: readonly Value[]): Value | null {
  return rest.every((value) => value === first) ? first : null;
}

/** `unseen` are the cards that an unknown attacker could be. */
function replyOn(field: Field, attack: Attack, unseen: readonly Card[]): Reply {
  const { me, them } = Fight.on(field);
  const [own, foe] = [them.row[LANES.indexOf(attack.from)], me.row[LANES.indexOf(attack.to)]];
  const fate = (): Fate => fateOf(chanceOf(own, foe, field.terms));
  if (own.card !== UNKNOWN) return { ...attack, attack: bladeOf(own, foe), defend: shieldOf(foe, own), fate: fate() };
  const defend = foe.card.defend[facing(foe, own)] + bonusOf(foe, own, null, false);
  const fates = unseen.map((card) => {
    own.become(card);
    return fate();
  });
  return { ...attack, attack: null, defend, fate: agreed(fates) };
}

function freedomAfter({ field, next }: Turn): Freedom {
  if (next !== 'them') return next ? 'stuck' : 'over';
  const [attacks, moves] = [legalAttacks(field, next).length, Fight.on(field, next).plays.length];
  if (attacks === 0) return 'mustCall';
  if (moves > attacks) return 'mayCall';
  return moves === 1 ? 'forced' : 'free';
}

/** The turns differ in which card the target was. */
function sequelOf(ending: Sequel['ending'], turns: readonly Turn[], unseen: readonly Card[], isSure: boolean): Sequel {
  const all = turns.flatMap(({ field, next }) => {
    const rest = unseen.filter((card) => field.them.every((slot) => slot.card !== card));
    return next === 'them' ? legalAttacks(field, next).map((attack) => replyOn(field, attack, rest)) : [];
  });
  const replies = LANES.flatMap((from) => LANES.map((to) => all.filter((each) => each.from === from && each.to === to)))
    .filter((alike) => alike.length > 0)
    .map((alike) => ({
      ...alike[0],
      attack: agreed(alike.map(({ attack }) => attack)),
      defend: agreed(alike.map(({ defend }) => defend)),
      fate: agreed(alike.map(({ fate }) => fate)),
    }));
  const standing = (side: 'me' | 'them'): Lane[] =>
    LANES.filter((lane) => turns.some(({ field }) => standingLanes(field[side]).includes(lane)));
  const freedoms = turns.map(freedomAfter);
  const freedom = agreed(freedoms);
  const isAlike = freedom !== null && all.length === replies.length * turns.length;
  return {
    ending,
    standing: { me: standing('me'), them: standing('them') },
    replies,
    freedom: freedom ?? (freedoms.some((each) => each === 'mayCall' || each === 'mustCall') ? 'mayCall' : 'free'),
    outcome: agreed(turns.map(({ outcome }) => outcome)),
    isSure: isSure && isAlike,
  };
}

/** For a legal move of the player's. A face-down target is tried as every card that it could be. */
export function sequelsOf(view: BattleView, move: FieldMove): Sequel[] {
  const seen = fieldInView(view);
  const unseen = unseenCards(seen, view.setup.cards.them, view.clashes);
  // A replay's view may hold more than was public.
  const hide = (slot: Slot): Slot => slotOf(slot, false);
  const reserves = seen.reserves && { ...seen.reserves, them: seen.reserves.them.map(hide) };
  const field = { ...seen, them: mapTriple(seen.them, hide), reserves } as Field;
  const lane = move.type === 'attack' && !cardIn(field.them, move.to).faceUp ? move.to : null;
  const supposed = lane
    ? cardsBehind(field, cardIn(field.them, lane), unseen).map((card) => withTheirCard(field, lane, card))
    : [field];
  const hidesMore = standingLanes(field.them).some((at) => at !== lane && !cardIn(field.them, at).faceUp);
  const isSure = !hidesMore || !kitOf(field.terms).traits.talents;
  const endingOf = ({ events: [first] }: Turn): Sequel['ending'] =>
    first.type !== 'clash' ? 'called' : first.winner === 'attacker' ? 'won' : 'lost';
  const turns = supposed.flatMap((each) => branchesOf(each, 'me', move));
  return (['won', 'lost', 'called'] as const).flatMap((ending) => {
    const alike = turns.filter((turn) => endingOf(turn) === ending);
    return alike.length > 0 ? sequelOf(ending, alike, unseen, isSure) : [];
  });
}
