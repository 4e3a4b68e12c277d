import type { Side } from '../../core/terms';
import { LANES, type Card, type Lane } from '../content/card';
import { inReach, termsOf } from '../effects/table-rules';
import { contest } from './clash';
import { cardIn, clashWinner, legalAttacks, reserveOf, settingOf } from './field';
import type { BattleView, LegalAttack, SeenClash, SeenField } from './model';

/** What anyone at the table can work out from the deck lists and the cards that have been turned up. */

export const FATES = ['win', 'dice', 'loss'] as const;
export type Fate = (typeof FATES)[number];

export interface Defender {
  readonly card: Card;
  /** The shield that it would turn to this blade, after bonuses and penalties. */
  readonly defend: number;
  /** Only where this card changes the blade, as a type that the attacker beats does. */
  readonly attack?: number;
}

export interface Prospect extends LegalAttack {
  /** The cards that the target could be, by what the attack would come to. The lowest shield comes first. */
  readonly defenders: Readonly<Record<Fate, readonly Defender[]>>;
  /** Null if it depends on which card the target is. */
  readonly fate: Fate | null;
}

/** Only once both sides have placed. */
export function fieldInView({ rows, reserves, setup }: BattleView): SeenField {
  return { me: rows.me!, them: rows.them!, reserves, terms: termsOf(setup) };
}

/** The cards of their deck that nobody has seen. It goes by `faceUp`, since a replay's view may hold more. */
export function unseenCards(field: SeenField, theirDeck: readonly Card[], clashes: readonly SeenClash[]): Card[] {
  const shown = [...field.them, ...reserveOf(field, 'them')].flatMap(({ card, faceUp }) => (faceUp ? card!.id : []));
  const fought = clashes.map(({ by, attacker, defender }) => (by === 'them' ? attacker : defender));
  return theirDeck.filter(({ id }) => !shown.includes(id) && !fought.includes(id));
}

function couldBe(view: BattleView, lane: Lane): readonly Card[] {
  const { card, faceUp } = cardIn(view.rows.them!, lane);
  return faceUp ? [card!] : unseenCards(fieldInView(view), view.setup.cards.them, view.clashes);
}

function fateOf(chance: number): Fate {
  if (chance === 1) return 'win';
  return chance === 0 ? 'loss' : 'dice';
}

/** One for each of the player's legal attacks. */
export function prospectsOf(view: BattleView): Prospect[] {
  return view.attacks.map((attack) => {
    const attacker = view.rows.me![LANES.indexOf(attack.from)].card!;
    const setting = settingOf(fieldInView(view), 'me', attack);
    const contests = couldBe(view, attack.to)
      .map((card) => ({ card, ...contest(attacker, card, attack, setting) }))
      .sort((a, b) => a.defend - b.defend);
    const endingIn = (fate: Fate): Defender[] =>
      contests
        .filter(({ chance }) => fateOf(chance) === fate)
        .map(({ card, defend, attack: blade }) => ({
          card,
          defend,
          ...(blade !== attack.attack && { attack: blade }),
        }));
    const defenders = { win: endingIn('win'), dice: endingIn('dice'), loss: endingIn('loss') };
    const possible = FATES.filter((fate) => defenders[fate].length > 0);
    return { ...attack, defenders, fate: possible.length === 1 ? possible[0] : null };
  });
}

export function isDoomed(prospects: readonly Prospect[]): boolean {
  return prospects.length > 0 && prospects.every(({ fate }) => fate === 'loss');
}

/** Whether there is just one legal attack, once these clashes are taken back. Reach is mutual, so either side's. */
function hasOneAttack({ rows, setup }: BattleView, takenBack: readonly SeenClash[]): boolean {
  const fellLater = (side: Side, lane: Lane): boolean =>
    takenBack.some((clash) => clashWinner(clash) !== side && lane === (clash.by === side ? clash.from : clash.to));
  const standing = (side: Side): Lane[] =>
    LANES.filter((lane, at) => !rows[side]?.[at].destroyed || fellLater(side, lane));
  return (
    standing('me').flatMap((from) => standing('them').filter((to) => inReach(from, to, setup.tableRules))).length === 1
  );
}

/** The side whose turn it is has one attack, and no other move. */
export function isForced(view: BattleView): boolean {
  if (view.turn === null) return false;
  const field = fieldInView(view);
  const canCall = reserveOf(field, view.turn).length > 0 && field[view.turn].some(({ destroyed }) => destroyed);
  return !canCall && legalAttacks(field, view.turn).length === 1;
}

/**
 * `clash` is one of the view's. Its lanes name it, because one of the two cards falls. Under Reserves lanes fill again,
 * and the view no longer tells.
 */
export function wasForced(view: BattleView, clash: SeenClash): boolean {
  if (view.reserves) return false;
  const at = view.clashes.findIndex(({ by, from, to }) => by === clash.by && from === clash.from && to === clash.to);
  return at >= 0 && hasOneAttack(view, view.clashes.slice(at));
}
