import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { Random, seedFromText } from '@shared/core/random';
import { otherSide, SIDES } from '@shared/core/terms';
import { withDatabase } from '../testing/arrange';
import { plainMove, playOn, stepOn } from '../testing/autoplay';
import { BATTLE_FOR_TWO, everyRow, openSession, refusalOf, restart, YAHTZEE_FOR_TWO } from '../testing/fixtures';

const SLOT = { kind: 'battle', mode: 'duo' };
const at = ({ gameId, step }) => ({ gameId, step });

/** Each seat's cards that were drawn and have not been turned up, worked out from the stored events alone. */
function secretsOf(session, gameId) {
  const entries = withDatabase(session.dataDir, (db) =>
    db.column('SELECT entry FROM moves WHERE game_id = ? ORDER BY step', gameId),
  );
  const events = entries.flatMap((entry) => JSON.parse(entry).events);
  const secretsOfSeat = (seat) => {
    const drawn = events[0].hands[seat].map(({ id }) => id);
    const lineup = events.find(({ type, side }) => type === 'placed' && side === seat)?.lineup;
    const shown = events.flatMap((event) => {
      if (event.type === 'clash') return [event.attacker, event.defender];
      if (event.type !== 'revealed' || event.side !== seat) return [];
      return event.reserves ? drawn : lineup;
    });
    return drawn.filter((id) => !shown.includes(id));
  };
  return { me: secretsOfSeat('me'), them: secretsOfSeat('them') };
}

/** Both decks are public as lists, which a setup and the set-up screen's options hold. */
function cardsIn(replies, cards) {
  const text = JSON.stringify(replies, (key, value) =>
    ['setup', 'latest', 'profiles'].includes(key) ? undefined : value,
  );
  return cards.filter((id) => text.includes(`"${id}"`));
}

/** All that a window which has lifted nothing can ask about the game. */
async function onlookersReplies(session, game) {
  const { gameId, step } = game;
  const calls = [
    ['game.resume', SLOT],
    ['game.ending', { gameId }],
    ['game.advance', { gameId, step }],
    ['game.undo', { gameId, step }],
    ['history.replay', { gameId, reveal: true, from: 0 }],
    ['history.verify', { gameId }],
    ['history.page', { filter: {} }],
    ['coach.hint', { gameId, step }],
    ['coach.advice', { gameId, step: step - 1 }],
    ['coach.review', { gameId, from: 'last-round' }],
    ['puzzle.open', { gameId, step: step - 1 }],
    ['duo.options', { kind: 'battle' }],
    ['app.status', {}],
  ];
  const replies = [];
  for (const [name, body] of calls) replies.push(await session.send(name, { ...body, window: { id: 'onlooker' } }));
  return replies;
}

test('in a battle for two no reply holds the secrets of a seat that has not lifted the curtain, also after a restart', async () => {
  const seen = { secrets: 0, ownCards: 0, calls: 0, restarts: 0 };
  const battles = fc.record({ number: fc.nat(), rules: fc.subarray([...TABLE_RULES]) });
  const examples = [[], ['reserves'], ['reserves', 'herald'], ['open']].map((rules) => [{ number: 0, rules }]);
  const check = async ({ number, rules }) => {
    let session = openSession();
    const seed = seedFromText(`curtain ${number}`);
    const random = new Random(seedFromText(`players ${number}`));
    session.nextSeeds.push(seed);
    let game = await session.ask('game.start', { ...BATTLE_FOR_TWO, rules });
    /** Who was alone at the screen when `game` was asked for. */
    let looker = null;
    while (!game.outcome) {
      const secrets = secretsOf(session, game.gameId);
      const all = [...secrets.me, ...secrets.them];
      const { frames, ...atRest } = game;
      seen.secrets += all.length;
      expect(cardsIn(game, looker ? secrets[otherSide(looker)] : all)).toEqual([]);
      if (game.curtain) expect(cardsIn(atRest, all)).toEqual([]);
      else if (looker) seen.ownCards += cardsIn([frames, atRest], secrets[looker]).length;

      const others = await onlookersReplies(session, game);
      expect(cardsIn(others, all)).toEqual([]);
      expect(JSON.stringify([game, others])).not.toContain(seed);

      if (random.below(8) === 0) {
        seen.restarts++;
        session = await restart(session);
        [game, looker] = [await session.ask('game.resume', SLOT), null];
      } else if (game.curtain) {
        [looker, game] = [game.curtain.seat, await session.ask('game.lift', at(game))];
      } else {
        if (game.view.duo.seat !== looker) looker = null;
        const pending = game.view.phase === 'pick' ? secrets[looker].slice(0, 3) : [];
        await session.ask('game.keepPending', { ...at(game), pending });
        expect(cardsIn(await onlookersReplies(session, game), all)).toEqual([]);
        const move = plainMove(game.view, random);
        seen.calls += Number(move.type === 'call');
        game = await session.ask('game.move', { ...at(game), move });
      }
    }
  };
  await fc.assert(fc.asyncProperty(battles, check), { numRuns: 12, examples });
  // The search does find cards where they belong, and the games did reach what they are meant to.
  expect(seen.ownCards).toBeGreaterThan(50);
  expect(seen.secrets).toBeGreaterThan(500);
  expect(Math.min(seen.calls, seen.restarts)).toBeGreaterThan(4);
});

test('behind the curtain no move is taken or kept, and it is down in every window but the one that lifted it', async () => {
  let session = openSession();
  const game = await session.ask('game.start', BATTLE_FOR_TWO);
  const tries = async (id) => {
    const before = everyRow(session);
    const request = { ...at(game), window: { id } };
    const codes = [
      await refusalOf(session.send('game.move', { ...request, move: { type: 'concede' } })),
      await refusalOf(session.send('game.keepPending', { ...request, pending: [] })),
    ];
    expect(everyRow(session)).toEqual(before);
    return codes;
  };
  const down = ['curtain-down', 'curtain-down'];
  expect(await tries('first')).toEqual(down);

  const { view } = await session.ask('game.lift', { ...at(game), window: { id: 'first' } });
  const pending = [view.hand[0].id, null, null];
  await session.ask('game.keepPending', { ...at(game), pending, window: { id: 'first' } });
  expect(await tries('second')).toEqual(down);
  expect(await session.ask('game.lift', { ...at(game), window: { id: 'second' } })).toMatchObject({ pending });
  expect(await tries('first')).toEqual(down);

  session = await restart(session);
  expect(await tries('second')).toEqual(down);
  expect(await session.ask('game.resume', SLOT)).toMatchObject({ curtain: { seat: 'me' }, pending: null });
});

test('whoever lifts the curtain is shown what has happened since their last move', async () => {
  const session = openSession();
  const typesOf = (frames) => frames.map(({ event }) => [event.type, event.side ?? event.by].join(' ').trim());
  let game = await session.ask('game.start', BATTLE_FOR_TWO);
  game = await stepOn(session, game);
  expect(typesOf(game.frames)).toEqual(['dealt']);
  game = await stepOn(session, await stepOn(session, game));
  expect(typesOf(game.frames)).toEqual(['dealt', 'placed them']);
  expect(game.view.duo).toMatchObject({ seat: 'them', names: { me: 'Ben', them: 'Ana' } });

  game = await playOn(session, game, plainMove, ({ curtain, view }) => curtain && view.clashes.length === 2);
  const lifted = await stepOn(session, game);
  expect(typesOf(game.curtain.news)).toEqual(['clash them']);
  expect(typesOf(lifted.frames)).toEqual(['clash them']);
  expect(typesOf(lifted.earlier).at(-1)).toBe('clash me');
});

test.each([
  ['Yahtzee Lite', YAHTZEE_FOR_TWO, []],
  ['a battle under Open', { ...BATTLE_FOR_TWO, rules: ['open'] }, SIDES],
  ['a battle under Open and Reserves', { ...BATTLE_FOR_TWO, rules: ['reserves', 'open'] }, SIDES],
])('%s has no curtain once nothing is hidden', async (_, request, wanted) => {
  const session = openSession();
  const [curtains, seats] = [[], new Set()];
  for (let game = await session.ask('game.start', request); !game.outcome; game = await stepOn(session, game)) {
    if (game.curtain) curtains.push(game.curtain.seat);
    else if (game.step > 2) seats.add(game.view.duo.seat);
  }
  expect(curtains).toEqual(wanted);
  expect(seats).toEqual(new Set(SIDES));
});
