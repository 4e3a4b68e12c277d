import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { plainMove, stepOn } from '../../electron/testing/autoplay';
import type { Client } from '../../electron/testing/session';

/** What the host has answered, and so must never lose. */
export interface Answered {
  /** The latest update of each game. */
  readonly games: Map<number, GameUpdate>;
  readonly importedProfiles: Set<number>;
}

const BATTLE = { kind: 'battle', mode: 'regular', rivalId: 'pip' } as const;
const GAMES: readonly RequestOf<'game.start'>[] = [
  BATTLE,
  BATTLE,
  { kind: 'blackjack', mode: 'regular' },
  { kind: 'yahtzee', mode: 'regular', level: 'normal' },
];

/** Plays all three games at random until the host is gone, importing first if it is given a file. */
export async function playUntilKilled(
  client: Client,
  random: Random,
  answered: Answered,
  fileToImport: Buffer | null,
): Promise<never> {
  if (fileToImport) answered.importedProfiles.add(unwrap(await client.upload(fileToImport)).profileId);
  for (;;) {
    const request = random.pick(GAMES);
    let game = await client.ask('game.resume', { kind: request.kind, mode: request.mode });
    game ??= await client.ask('game.start', request);
    answered.games.set(game.gameId, game);
    for (let steps = random.below(12); steps > 0 && !game.outcome; steps--) {
      game = await stepOn(client, game, (view) => plainMove(view, random));
      answered.games.set(game.gameId, game);
    }
  }
}
