import type { TypedCard } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import type { Terms } from '@shared/battle/effects/table-rules';
import type { BattleKnowledge, BattleMove } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import { setupOf, sideToMove, underRules } from '@shared/battle/rules/table';
import { playMove, startGame } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { deriveSeed, seedFromText, type Seed } from '@shared/core/seed';
import { SHARE, type Side } from '@shared/core/terms';

export type Decks = Record<Side, readonly TypedCard[]>;
export type Player = (knowledge: BattleKnowledge, random: Random) => BattleMove;

/** As at every table of the Gauntlet. */
export const RESERVES_AND_HERALD: Terms = { rules: ['reserves', 'herald'], charms: { me: [], them: [] } };

/** Cards of the Full Deck, the same for the same name. */
export function randomDeck(size: number, name: string): TypedCard[] {
  return new Random(seedFromText(name)).shuffled(FULL_DECK).slice(0, size);
}

/** Plays one battle by the real rules, with nothing at stake, and returns the share of `me`. */
export function playBattle(decks: Decks, players: Record<Side, Player>, seed: Seed, terms?: Terms): number {
  const [{ id: rivalId, level }] = RIVALS;
  const thinking = new Random(deriveSeed(seed, 'thinking'));
  const classic = setupOf(rivalId, level, decks);
  const setup = terms ? { ...underRules(classic, terms.rules), charms: terms.charms } : classic;
  let { state } = startGame(battleRules, setup, seed);
  for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
    const move = players[side](battleRules.knowledge(state.table, side), thinking);
    state = unwrap(playMove(battleRules, state, side, move)).state;
  }
  const outcome = battleRules.outcome(state.table, 'me');
  if (!outcome) throw new Error('The battle stopped before its end.');
  return SHARE[outcome];
}
