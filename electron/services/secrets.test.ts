import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveSeed, Random, seedFromText } from '@shared/core/random';
import { withDatabase } from '../testing/arrange';
import { plainMove, stepOn } from '../testing/autoplay';
import { BATTLE, BLACKJACK, EACH_GAME, openSession } from '../testing/fixtures';

/** Plays a game and, at each step before its end, hands over every reply that the renderer could get by then. */
async function everyReply(session, request, number, inspect) {
  const seed = seedFromText(`secret ${number}`);
  const random = new Random(deriveSeed(seed, 'player'));
  session.nextSeeds.push(seed);
  let game = await session.ask('game.start', request);
  while (!game.outcome) {
    const { gameId, step, kind, mode } = game;
    const calls = [
      ['game.resume', { kind, mode }],
      ['history.replay', { gameId, reveal: true, from: 0 }],
      ['history.verify', { gameId }],
      ['coach.review', { gameId, from: 'last-round' }],
      ['puzzle.open', { gameId, step: step - 1 }],
      ['history.page', { filter: {} }],
      ...['app.status', 'puzzle.list'].map((name) => [name, {}]),
    ];
    const replies = { move: game };
    for (const [name, body] of calls) replies[name] = await session.send(name, body);
    const entries = withDatabase(session.dataDir, (db) =>
      db.column('SELECT entry FROM moves WHERE game_id = ? ORDER BY step', gameId),
    );
    inspect({ seed, game, replies, events: entries.flatMap((entry) => JSON.parse(entry).events) });
    game = await stepOn(session, game, (view) => plainMove(view, random));
  }
}

const forSomeGames = (numRuns, check) => fc.assert(fc.asyncProperty(fc.nat(), check), { numRuns });

test.each(EACH_GAME)('no reply holds the seed of an unfinished $kind game', async (request) => {
  await everyReply(openSession(), request, 0, ({ seed, replies }) => {
    expect(JSON.stringify(replies)).not.toContain(seed);
  });
});

test('no reply names a card that the rival has drawn or placed until it is turned over', async () => {
  let hiddenCards = 0;
  await forSomeGames(8, (number) =>
    everyReply(openSession(), BATTLE, number, ({ game, replies, events }) => {
      if (game.view.outcome) return;
      // Both decks are public as lists, and the player may hold a copy of the same card.
      const text = JSON.stringify(replies, (key, value) => (key === 'setup' ? undefined : value));
      const { hands } = events[0];
      const known = [
        ...hands.me.map(({ id }) => id),
        ...game.view.clashes.flatMap((clash) => [clash.attacker, clash.defender]),
      ];
      for (const { id } of hands.them.filter((card) => !known.includes(card.id))) {
        hiddenCards++;
        expect(text).not.toContain(`"${id}"`);
      }
    }),
  );
  expect(hiddenCards).toBeGreaterThan(50);
});

test('no reply holds the hole card or any card still in the deck', async () => {
  let holeCards = 0;
  await forSomeGames(8, (number) =>
    everyReply(openSession(), BLACKJACK, number, ({ game, replies, events }) => {
      const text = JSON.stringify(replies);
      const { order } = events.find(({ type }) => type === 'shuffled');
      const hole = game.view.holeDown ? [events.findLast(({ type }) => type === 'hole-dealt').card] : [];
      holeCards += hole.length;
      // Cards that were seen do show, so the search below looks for the right spelling.
      expect(text).toContain(JSON.stringify(order[0]));
      for (const card of [...hole, ...order.slice(-game.view.cardsLeft)])
        expect(text).not.toContain(JSON.stringify(card));
    }),
  );
  expect(holeCards).toBeGreaterThan(10);
});
