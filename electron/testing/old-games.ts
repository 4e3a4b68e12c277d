import { expect } from 'vitest';

async function expectGenuine(session, gameId) {
  expect(await session.ask('history.verify', { gameId }), `game ${gameId}`).toMatchObject({ genuine: true });
}

/** `games` are the finished ones of an export. Returns their ids here. */
export async function expectHistory(session, games) {
  const entries = [];
  for (let before; before !== null;) {
    const page = await session.ask('history.page', { filter: {}, before });
    entries.push(...page.entries);
    before = page.next;
  }
  expect(entries.toReversed()).toMatchObject(games.map(({ kind, mode, outcome }) => ({ kind, mode, outcome })));
  for (const [at, { gameId }] of entries.toReversed().entries()) {
    const shown = [];
    const events = games[at].log.flatMap((entry) => entry.events);
    while (shown.length < events.length) {
      const { frames } = await session.ask('history.replay', { gameId, reveal: true, from: shown.length });
      expect(frames).not.toEqual([]);
      shown.push(...frames.map(({ event }) => event.type));
    }
    expect(shown).toEqual(events.map(({ type }) => type));
    await expectGenuine(session, gameId);
  }
  return entries.map(({ gameId }) => gameId);
}

/** `games` are the unfinished ones of an export. Returns how each ended. */
export async function expectOpenGamesToEnd(session, { playOn }, games) {
  const endings = {};
  for (const { kind, mode, setup, log } of games) {
    const game = await session.ask('game.resume', { kind, mode, variant: setup.variant });
    expect(game.step).toBe(log.length);
    const { gameId, outcome } = await playOn(session, game);
    await expectGenuine(session, gameId);
    endings[`${kind} ${mode}`] = outcome;
  }
  return endings;
}
