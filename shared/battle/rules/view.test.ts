import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOf } from '../../core/game';
import { otherSide, SIDES, type Side } from '../../core/terms';
import { newCampaign } from '../campaign/campaign';
import { stakesSetup } from '../campaign/setups';
import type { Card } from '../content/card';
import { playAtRandom } from '../testing/random-play';
import { after, afterAttacks, flatCard, flatRow, staged } from '../testing/staged';
import { mapTriple } from './field';
import { battleRules } from './rules';
import type { BattleTable } from './table';

const SETUP = stakesSetup(newCampaign(), 'pip');
const STRANGER = flatCard('stranger', 9);

/** The same table with other cards wherever `side` cannot look. */
function withOtherSecrets(table: BattleTable, side: Side): BattleTable {
  const other = otherSide(side);
  const row = table.rows[other];
  return {
    ...table,
    hands: { ...table.hands, [other]: table.hands[other].map((): Card => STRANGER) },
    rows: {
      ...table.rows,
      [other]: row && mapTriple(row, (placed) => (placed.faceUp ? placed : { ...placed, card: STRANGER })),
    },
  };
}

describe('what each side knows', () => {
  it('gives the same view and the same knowledge whatever the hidden cards are', async () => {
    await fc.assert(
      fc.property(fc.string(), (seed) => {
        for (const { table } of playAtRandom(SETUP, seed, 0.03).states.filter((state) => !state.table.outcome)) {
          for (const side of SIDES) {
            expect(battleRules.view(withOtherSecrets(table, side), side, false)).toEqual(
              battleRules.view(table, side, false),
            );
            expect(battleRules.knowledge(withOtherSecrets(table, side), side)).toEqual(
              battleRules.knowledge(table, side),
            );
          }
        }
      }),
      { numRuns: 50 },
    );
  });

  it('names no card of the rival’s in any frame before that card has fought or the battle has ended', async () => {
    const setup = { ...SETUP, theirDeck: SETUP.theirDeck.filter((id) => !SETUP.deck.includes(id)) };
    await fc.assert(
      fc.property(fc.string(), (seed) => {
        const events = playAtRandom(setup, seed).log.flatMap((entry) => entry.events);
        const frames = framesOf(battleRules, battleRules.lay(setup), events, 'me', false);
        for (const { event, view } of frames.filter((frame) => !frame.view.outcome)) {
          const text = JSON.stringify([event, { ...view, setup: null }]);
          const fought = view.clashes.flatMap(({ attacker, defender }) => [attacker, defender]);
          expect(setup.theirDeck.filter((id) => text.includes(id) !== fought.includes(id))).toEqual([]);
        }
      }),
      { numRuns: 50 },
    );
  });

  it('labels an attack with the defence only when the defender is face up', () => {
    const table = afterAttacks(staged(flatRow('a', [1, 2, 3]), flatRow('b', [7, 8, 9]), 'them'), ['left', 'left']);
    expect(battleRules.view(table, 'me', false).attacks).toEqual([
      { from: 'center', to: 'left', attack: 2, defend: 7 },
      { from: 'center', to: 'center', attack: 2, defend: null },
      { from: 'center', to: 'right', attack: 2, defend: null },
      { from: 'right', to: 'center', attack: 3, defend: null },
      { from: 'right', to: 'right', attack: 3, defend: null },
    ]);
  });

  it('shows the face-down cards in a replay on request, and once the battle has ended', () => {
    const theirs = flatRow('b', [7, 8, 9]);
    const table = staged(flatRow('a', [1, 2, 3]), theirs);
    const shown = (of, reveal) => battleRules.view(of, 'me', reveal).rows.them?.map(({ card }) => card);
    expect(shown(table, false)).toEqual([null, null, null]);
    expect(shown(table, true)).toEqual(theirs);
    expect(shown(after(table, 'me', { type: 'concede' }), false)).toEqual(theirs);
  });

  it('tells the rival the battle from its own seat', () => {
    const table = afterAttacks(staged(flatRow('a', [9, 2, 3]), flatRow('b', [7, 8, 9])), ['left', 'center']);
    const known = battleRules.knowledge(table, 'them');
    expect(known).toMatchObject({ task: 'attack', lineup: ['b-left', 'b-center', 'b-right'] });
    expect(known.clashes).toEqual([
      { by: 'them', from: 'left', to: 'center', attacker: 'a-left', defender: 'b-center', winner: 'attacker' },
    ]);
    expect(known.deck.map(({ id }) => id)).toEqual([...table.setup.theirDeck].sort());
    expect(battleRules.knowledge(table, 'me').task).toBeNull();
  });
});
