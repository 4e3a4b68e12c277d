import { LESSONS } from '@shared/battle/lessons/lessons';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import type { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { BATTLE_FOR_TWO, plainMove, stepOn, YAHTZEE_FOR_TWO } from '../../electron/testing/autoplay';
import type { Client } from '../../electron/testing/session';
import { rarestMove } from './stops';

/** What the host has answered, and so must never lose. */
export interface Answered {
  /** The latest update of each game. */
  games: Map<number, GameUpdate>;
  importedProfiles: Set<number>;
  lessons: Set<string>;
  /** The cards that were kept, by the number of the cleared run. */
  prizes: Map<number, readonly string[]>;
  /** The database was damaged on purpose just before the start. */
  damaged: boolean;
  /** Asked for just before the kill. */
  restore: { readonly to: Progress; readonly finished: boolean } | null;
  /** It ended by itself just before the kill. */
  hasQuit: boolean;
}

type Progress = Pick<Answered, 'games' | 'importedProfiles' | 'lessons' | 'prizes'>;

export const GAMES_IN_IMPORT = 12;

export const copyOf = ({ games, importedProfiles, lessons, prizes }: Progress): Progress =>
  structuredClone({ games, importedProfiles, lessons, prizes });

const BATTLE = { kind: 'battle', mode: 'regular', rivalId: 'pip' } as const;
const RUN_OF_STOPS = { kind: 'gauntlet', mode: 'practice', rank: 1, kit: 'grove' } as const;
const GAMES: readonly RequestOf<'game.start'>[] = [
  BATTLE,
  BATTLE,
  RUN_OF_STOPS,
  RUN_OF_STOPS,
  RUN_OF_STOPS,
  { ...RUN_OF_STOPS, mode: 'regular' },
  { kind: 'blackjack', mode: 'regular' },
  { kind: 'blackjack', mode: 'regular', variant: 'casino', decks: 1 },
  { kind: 'yahtzee', mode: 'regular', level: 'normal' },
  BATTLE_FOR_TWO,
  YAHTZEE_FOR_TWO,
];

/** The changes of progress that belong to no game. */
async function claimOrLearn(client: Client, random: Random, answered: Answered): Promise<void> {
  const prize = (await client.ask('gauntlet.get')).prizes.at(0);
  if (prize && random.below(2) === 0) {
    const cards = prize.lacked.slice(0, 1 + random.below(3));
    await client.ask('gauntlet.claim', { clearing: prize.clearing, cards });
    answered.prizes.set(prize.clearing, cards);
  }
  // In order, so that chapters are finished and pay their cards.
  for (const { id, answer } of LESSONS.filter((lesson) => !answered.lessons.has(lesson.id)).slice(0, 2)) {
    await client.ask('lesson.answer', { lessonId: id, move: answer });
    answered.lessons.add(id);
  }
}

/** Plays every game at random for so many steps, importing first if it is given a file. */
export async function play(
  client: Client,
  random: Random,
  answered: Answered,
  stepsInAll: number,
  fileToImport: Buffer | null = null,
): Promise<void> {
  if (fileToImport) answered.importedProfiles.add(unwrap(await client.upload(fileToImport)).profile.profileId);
  for (let left = stepsInAll; left > 0;) {
    if (random.below(4) === 0) await claimOrLearn(client, random, answered);
    const request = random.pick(GAMES);
    const variant = 'variant' in request ? request.variant : undefined;
    let game = await client.ask('game.resume', { kind: request.kind, mode: request.mode, variant });
    if (request.kind === 'gauntlet' && !game && !(await client.ask('gauntlet.get')).open) continue;
    game ??= await client.ask('game.start', request);
    answered.games.set(game.gameId, game);
    for (let steps = random.below(12); steps > 0 && left > 0 && !game.outcome; steps--, left--) {
      game = await stepOn(client, game, (view) =>
        'road' in view ? rarestMove(view, random) : plainMove(view, random),
      );
      answered.games.set(game.gameId, game);
    }
  }
}
