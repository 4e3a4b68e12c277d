import { drawMove } from '@shared/battle/ai';
import type { TypedCard } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import type { Terms } from '@shared/battle/effects/table-rules';
import type { BattleEvent, BattleKnowledge, BattleMove, BattleSetup } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import { setupOf, underRules, type BattleTable } from '@shared/battle/rules/table';
import { playMove, startGame } from '@shared/core/game';
import { deriveSeed, Random, seedFromText, type Seed } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { SHARE, type Level, type Side } from '@shared/core/terms';

export type Decks = Record<Side, readonly TypedCard[]>;
export type Player = (knowledge: BattleKnowledge, random: Random, table: BattleTable) => BattleMove;

/** As at every table of the Gauntlet. */
export const RESERVES_AND_HERALD: Terms = { rules: ['reserves', 'herald'], charms: { me: [], them: [] } };

export const TALENTS: Terms = { ...RESERVES_AND_HERALD, rules: ['reserves', 'herald', 'talents', 'showdown'] };

/** Cards of the Full Deck, the same for the same name. */
export function randomDeck(size: number, name: string): TypedCard[] {
  return new Random(seedFromText(name)).shuffled(FULL_DECK).slice(0, size);
}

/** `effort` is a fraction of the app's. */
export function playerAt(level: Level, effort = 1): Player {
  return (knowledge, random) => drawMove(knowledge, level, random, effort);
}

/** With nothing at stake. */
export function friendly(decks: Decks, terms?: Terms): BattleSetup {
  const classic = setupOf(RIVALS[0].id, RIVALS[0].level, decks);
  return terms ? { ...underRules(classic, terms.rules), charms: terms.charms } : classic;
}

/** By the real rules. `share` is that of `me`, and `stream` names the draws that the players think with. */
export function playBattle(
  setup: BattleSetup,
  players: Record<Side, Player>,
  seed: Seed,
  stream = 'thinking',
): { share: number; events: BattleEvent[] } {
  const random = new Random(deriveSeed(seed, stream));
  const events: BattleEvent[] = [];
  let { state } = startGame(battleRules, setup, seed);
  for (let side; (side = battleRules.toMove(state.table));) {
    const move = players[side](battleRules.knowledge(state.table, side), random, state.table);
    const played = unwrap(playMove(battleRules, state, side, move));
    events.push(...played.entry.events);
    state = played.state;
  }
  return { share: SHARE[battleRules.outcome(state.table, 'me')!], events };
}
