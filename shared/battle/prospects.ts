import type { Side } from '../core/terms';
import { LANES, type Card, type Lane } from './card';
import { contest } from './clash';
import { clashWinner } from './field';
import type { BattleView, LegalAttack, SeenClash } from './model';
import { inReach } from './reach';

/** What anyone at the table can work out from the deck lists and the cards that have been turned up. */

export const FATES = ['win', 'dice', 'loss'] as const;
export type Fate = (typeof FATES)[number];

export interface Defender {
  readonly card: Card;
  /** The shield that it would turn to this blade. */
  readonly defend: number;
}

export interface Prospect extends LegalAttack {
  /** The cards that the target could be, by what the attack would come to. The lowest shield comes first. */
  readonly defenders: Readonly<Record<Fate, readonly Defender[]>>;
  /** Null if it depends on which card the target is. */
  readonly fate: Fate | null;
}

/** Goes by `faceUp`, since a replay's view may hold cards that the player had not seen. */
function couldBe({ rows, setup }: BattleView, lane: Lane): readonly Card[] {
  const seen = rows.them!.map(({ card, faceUp }) => (faceUp ? card : null));
  const known = seen[LANES.indexOf(lane)];
  return known ? [known] : setup.cards.them.filter(({ id }) => seen.every((card) => card?.id !== id));
}

function fateOf(chance: number): Fate {
  if (chance === 1) return 'win';
  return chance === 0 ? 'loss' : 'dice';
}

/** One for each of the player's legal attacks. */
export function prospectsOf(view: BattleView): Prospect[] {
  return view.attacks.map((attack) => {
    const attacker = view.rows.me![LANES.indexOf(attack.from)].card!;
    const contests = couldBe(view, attack.to)
      .map((card) => ({ card, ...contest(attacker, card, attack) }))
      .sort((a, b) => a.defend - b.defend);
    const endingIn = (fate: Fate): Defender[] =>
      contests.filter(({ chance }) => fateOf(chance) === fate).map(({ card, defend }) => ({ card, defend }));
    const defenders = { win: endingIn('win'), dice: endingIn('dice'), loss: endingIn('loss') };
    const possible = FATES.filter((fate) => defenders[fate].length > 0);
    return { ...attack, defenders, fate: possible.length === 1 ? possible[0] : null };
  });
}

export function isDoomed(prospects: readonly Prospect[]): boolean {
  return prospects.length > 0 && prospects.every(({ fate }) => fate === 'loss');
}

/** Whether there is just one legal attack, once these clashes are taken back. Reach is mutual, so either side's. */
function hasOneAttack({ rows }: BattleView, takenBack: readonly SeenClash[]): boolean {
  const fellLater = (side: Side, lane: Lane): boolean =>
    takenBack.some((clash) => clashWinner(clash) !== side && lane === (clash.by === side ? clash.from : clash.to));
  const standing = (side: Side): Lane[] =>
    LANES.filter((lane, at) => !rows[side]?.[at].destroyed || fellLater(side, lane));
  return standing('me').flatMap((from) => standing('them').filter((to) => inReach(from, to))).length === 1;
}

/** The side whose turn it is has no choice of attack. */
export function isForced(view: BattleView): boolean {
  return view.turn !== null && hasOneAttack(view, []);
}

/** `clash` is one of the view's. Its lanes name it, because one of the two cards falls. */
export function wasForced(view: BattleView, clash: SeenClash): boolean {
  const at = view.clashes.findIndex(({ by, from, to }) => by === clash.by && from === clash.from && to === clash.to);
  return at >= 0 && hasOneAttack(view, view.clashes.slice(at));
}
