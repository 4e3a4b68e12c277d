import { SIDES, type Side } from '../../core/terms';
import { LANES, type Card, type Lane } from '../content/card';
import { kitOf } from '../effects/kit';
import { inReach, termsOf } from '../effects/table-rules';
import { contestOn, cardIn, clashWinner, legalMoves, mapTriple, reserveOf } from './field';
import type { BattleView, FieldMove, LegalAttack, SeenClash, SeenField, Slot } from './model';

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
  const fought = clashes.flatMap((clash) => {
    const theirs = clash.by === 'them' ? 'attacker' : 'defender';
    return [clash[theirs], ...(clash.bystanders?.flatMap(({ card, of }) => (of === theirs ? card : [])) ?? [])];
  });
  return theirDeck.filter(({ id }) => !shown.includes(id) && !fought.includes(id));
}

/** Of those, the ones that a face-down card in a lane could be: some talents would have turned it face up. */
export function cardsBehind(
  { terms }: Pick<SeenField, 'terms'>,
  { called = false }: Slot,
  unseen: readonly Card[],
): Card[] {
  const kit = kitOf(terms, 'them');
  return unseen.filter((card) => kit.of(card).hides(called));
}

/** The field with this card in one of their lanes. */
export function withTheirCard<Seen extends SeenField>(field: Seen, lane: Lane, card: Card): Seen {
  return { ...field, them: mapTriple(field.them, (slot, at) => (at === lane ? { ...slot, card } : slot)) };
}

export function fateOf(chance: number): Fate {
  if (chance === 1) return 'win';
  return chance === 0 ? 'loss' : 'dice';
}

/** One for each of the player's legal attacks. */
export function prospectsOf(view: BattleView): Prospect[] {
  return view.attacks.map((attack) => {
    const field = fieldInView(view);
    const target = cardIn(field.them, attack.to);
    const unseen = unseenCards(field, view.setup.cards.them, view.clashes);
    const contests = (target.faceUp ? [target.card!] : cardsBehind(field, target, unseen))
      .map((card) => ({ card, ...contestOn(withTheirCard(field, attack.to, card), 'me', attack) }))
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

/** The moves of the side whose turn it is. Null if a face-down card of theirs may have a talent that gives it more. */
export function evidentMoves(view: BattleView): FieldMove[] | null {
  if (view.turn === null) return null;
  const field = fieldInView(view);
  const isOpen = field[view.turn].every(({ card, destroyed }) => card ?? destroyed);
  return isOpen || !kitOf(field.terms).traits.talents ? legalMoves(field, view.turn) : null;
}

/** The side whose turn it is has one attack, and no other move. */
export function isForced(view: BattleView): boolean {
  const moves = evidentMoves(view);
  return moves?.length === 1 && moves[0].type === 'attack';
}

/**
 * `clash` is one of the view's. Its lanes name it, because one of the two cards falls. Once lanes fill again or cards
 * move, the view no longer tells.
 */
export function wasForced(view: BattleView, clash: SeenClash): boolean {
  if (view.reserves || SIDES.some((side) => view.rows[side]?.some(({ vacated }) => vacated))) return false;
  const at = view.clashes.findIndex(({ by, from, to }) => by === clash.by && from === clash.from && to === clash.to);
  return at >= 0 && hasOneAttack(view, view.clashes.slice(at));
}

/** The first battle offers attacks that it explains in place of playing them, so that the right one has to be found. */
export function withHeldBack(view: BattleView): BattleView {
  return view.heldBack ? { ...view, attacks: [...view.attacks, ...view.heldBack] } : view;
}
