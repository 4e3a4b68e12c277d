import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { framesOf } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { recordSchema, verifyDraws } from '../../core/record';
import { otherSide, SIDES } from '../../core/terms';
import { withAnyTalents, withCharms } from '../ai/testing/turns';
import { FULL_DECK } from '../content/catalog';
import { battle } from '../definition';
import { cardsLeft, legalMoves, turnAfter } from '../rules/field';
import { battleRules } from '../rules/rules';
import { fieldOf, setupOf, underRules } from '../rules/table';
import { playAtRandom } from '../testing/random-play';
import { flatCard } from '../testing/staged';
import { CHARM_IDS, MAX_CHARMS } from './charms';
import { Kit } from './kit';
import { TABLE_RULES } from './table-rules';
import { TALENT_IDS } from './talents';

const COMBINATIONS = Array.from({ length: 2 ** 6 }, (_, bits) => TABLE_RULES.filter((_, at) => bits & (1 << at)));
const charms = fc.subarray(CHARM_IDS, { maxLength: MAX_CHARMS });

/**
 * Each combination of the first six rules, with or without Talents and Showdown, and with any talents on any cards. The
 * decks have no card in common, so that an id belongs to one side.
 */
async function forEveryCombination(check, numRuns = 6) {
  for (const earlier of COMBINATIONS) {
    const battles = fc.record({
      cards: fc.shuffledSubarray([...FULL_DECK], { minLength: 16, maxLength: 16 }),
      later: fc.subarray(earlier.includes('reserves') ? ['talents', 'showdown'] : ['showdown']),
      held: earlier.length > 0 ? fc.option(fc.record({ me: charms, them: charms })) : fc.constant(null),
      seed: fc.string(),
    });
    const property = fc.property(battles, ({ cards, later, held, seed }) => {
      const rules = [...earlier, ...later];
      const decks = { me: cards.slice(0, 8), them: cards.slice(8) };
      const text = `${rules} ${seed} ${cards[0].id}`;
      const plain = underRules(setupOf('pip', 'normal', decks), rules);
      const ruled = held ? withCharms(plain, held) : plain;
      const setup = rules.includes('talents') ? withAnyTalents(ruled, new Random(seedFromText(text))) : ruled;
      check({ rules, setup, seed: seedFromText(text), ...playAtRandom(setup, text) });
    });
    await fc.assert(property, { numRuns });
  }
}

/** The same table with another card wherever `side` cannot look. */
function withOtherSecrets(table, side) {
  const other = otherSide(side);
  const stranger = { ...flatCard('stranger', 9), type: 'dusk', talents: TALENT_IDS };
  // A talent that would have turned its card face up is no secret.
  const hider = { ...stranger, talents: TALENT_IDS.filter((id) => new Kit([id]).hides(true)) };
  const swapped = (places, card = hider) =>
    places?.map((placed) => (placed.faceUp || placed.vacated ? placed : { ...placed, card })) ?? null;
  return {
    ...table,
    hands: { ...table.hands, [other]: table.hands[other].map(() => stranger) },
    rows: { ...table.rows, [other]: swapped(table.rows[other]) },
    ...(table.reserves && { reserves: { ...table.reserves, [other]: swapped(table.reserves[other], stranger) } }),
  };
}

describe('under any rules, talents and charms', () => {
  it('a comeback is a win from one card, reserves counted, against three or more', async () => {
    const found = new Set();
    await forEveryCombination(({ states, end }) => {
      const fields = states.filter(({ table }) => table.first).map(({ table }) => fieldOf(table));
      const wasLast = fields.some((field) => cardsLeft(field, 'me') === 1 && cardsLeft(field, 'them') >= 3);
      const isComeback = wasLast && end.outcome === 'win';
      expect('comeback' in battleRules.summarize(end).tallies).toBe(isComeback);
      found.add(isComeback);
    });
    expect(found.size).toBe(2);
  });

  it('a battle ends, with the result that its field shows', async () => {
    const outcomes = new Set();
    await forEveryCombination(({ rules, setup, log, end }) => {
      const field = fieldOf(end);
      // The opening and two lineups, then at most nine clashes and four calls. An effect saves a card only once.
      const most = rules.includes('talents') || setup.charms ? 60 : rules.includes('reserves') ? 13 : 5;
      expect(log.length).toBeLessThanOrEqual(3 + most);
      expect(end.phase).toBe('over');
      const [stands, theyStand] = SIDES.map((side) => cardsLeft(field, side) > 0);
      expect(end.outcome).toBe(stands === theyStand ? 'tie' : stands ? 'win' : 'loss');
      if (end.outcome === 'tie') expect(SIDES.flatMap((side) => legalMoves(field, side))).toEqual([]);
      const meets = rules.includes('long-reach') || rules.includes('showdown');
      if (stands || theyStand) outcomes.add(`${meets ? 'long' : 'short'} ${end.outcome}`);
    });
    expect([...outcomes].sort()).toEqual(['long loss', 'long win', 'short loss', 'short tie', 'short win']);
  });

  it('sides take turns, and only one with no move is passed over', async () => {
    let passes = 0;
    await forEveryCombination(({ states, log }) => {
      for (const [at, { table }] of states.entries()) {
        if (at < 3 || !table.turn) continue;
        const again = log[at].events.some(({ changes }) => changes?.some(({ verb }) => verb === 'again'));
        const next = again ? log[at].side : otherSide(log[at].side);
        const canMove = legalMoves(fieldOf(table), next).length > 0;
        expect(table.turn).toBe(canMove ? next : otherSide(next));
        passes += Number(!canMove);
      }
    });
    expect(passes).toBeGreaterThan(0);
  });

  it('its events, applied one by one, give the field that the rules reached', async () => {
    await forEveryCombination(({ states, log }) => {
      for (let at = 3; at < log.length; at++) {
        const { side, move, events } = log[at];
        const turn = turnAfter(fieldOf(states[at - 1].table), side, move, () => events[0].dice);
        expect([turn.field, turn.next]).toEqual([fieldOf(states[at].table), states[at].table.turn]);
      }
    }, 3);
  });

  it('its record can be stored, read and verified', async () => {
    const schema = recordSchema(battle);
    await forEveryCombination(({ setup, seed, log }) => {
      const record = schema.parse(JSON.parse(JSON.stringify({ setup, log })));
      expect(record).toEqual({ setup, log });
      expect(verifyDraws(battleRules, seed, record)).toMatchObject({ genuine: true });
    }, 3);
  });

  it('a side’s view and knowledge are the same whatever the hidden cards and reserves are', async () => {
    await forEveryCombination(({ states }) => {
      for (const { table } of states.filter((state) => !state.table.outcome)) {
        for (const side of SIDES) {
          const [real, other] = [table, withOtherSecrets(table, side)].map((seen) =>
            JSON.stringify([battleRules.view(seen, side, false), battleRules.knowledge(seen, side)]),
          );
          expect(other).toBe(real);
        }
      }
    }, 3);
  });

  it('a frame names a card of the other side only once it has fought or been turned up', async () => {
    let secrets = 0;
    await forEveryCombination(({ setup, log }) => {
      const events = log.flatMap((entry) => entry.events);
      const tables = events.reduce(
        (all, event) => [...all, battleRules.evolve(all.at(-1), event)],
        [battleRules.lay(setup)],
      );
      for (const side of SIDES) {
        const other = otherSide(side);
        const known = new Set();
        for (const [at, { event, before, view }] of framesOf(battleRules, tables[0], events, side, false).entries()) {
          if (view.outcome) break;
          if (event.type === 'clash') known.add(event.attacker).add(event.defender);
          if (event.type === 'fired' && event.changes.some(({ verb }) => verb === 'turn' || verb === 'recall')) {
            const spots = [...before.rows.them, ...(before.reserves?.them ?? [])];
            const real = [...tables[at].rows[other], ...(tables[at].reserves?.[other] ?? [])];
            for (const { verb, side: whose, spot } of event.changes) {
              if (whose === 'them' && ['turn', 'recall'].includes(verb) && spots[spot]) known.add(real[spot].card.id);
            }
          }
          if (event.type === 'revealed' && event.side === 'them') {
            const { [other]: row, reserves } = fieldOf(tables[at]);
            const lanes = row.filter((_, at) => event.lanes.includes(['left', 'center', 'right'][at]));
            for (const { card } of [...lanes, ...(event.reserves ? reserves[other] : [])]) known.add(card.id);
          }
          const text = JSON.stringify([event, { ...view, setup: null }]);
          const hidden = setup.cards[other].filter(({ id }) => !known.has(id));
          expect(hidden.filter(({ id }) => text.includes(`"${id}"`))).toEqual([]);
          secrets += hidden.length;
        }
      }
    }, 3);
    expect(secrets).toBeGreaterThan(1000);
  });
});
