import { cardById } from '../catalog';
import type { BattleSetup, BattleStart } from '../model';
import { RIVALS } from '../rivals';
import { setupOf } from '../setups';

/** The name of the variant, and of its reward. */
export const FIRST_BATTLE = 'first-battle';

export const FIRST_BATTLE_START = { kind: 'battle', mode: 'practice', variant: FIRST_BATTLE } satisfies BattleStart;

/** Each is a whole deck, and so the hand. A test plays every line of these cards to its win. */
const HANDS = {
  me: ['cinder-imp', 'shingle-crab', 'hedge-sparrow', 'flint-armadillo', 'bold-acorn'],
  them: ['wick-sprite', 'reef-lancer', 'pebble-snail', 'cellar-rat', 'gloam-bat'],
};

export function firstBattleSetup(): BattleSetup {
  const decks = { me: HANDS.me.map(cardById), them: HANDS.them.map(cardById) };
  return { ...setupOf(RIVALS[0].id, 'easy', decks), variant: FIRST_BATTLE };
}

export function isFirstBattle({ variant }: { readonly variant: string }): boolean {
  return variant === FIRST_BATTLE;
}
