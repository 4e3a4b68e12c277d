import { z } from 'zod';
import { battleMoveSchema } from '../battle/schemas';
import { blackjackMoveSchema } from '../blackjack/schemas';
import { GAME_KINDS, LEVELS, MODES, OUTCOMES } from '../core/terms';
import { yahtzeeMoveSchema } from '../yahtzee/schemas';
import { HOST_REQUESTS } from './host-requests';
import { IMPORT_CHUNK_BYTES, MAX_SEED_TEXT_LENGTH } from './limits';
import { ENDINGS, LANGUAGES, SPEEDS, TEXT_SIZES, THEMES } from './settings';

const nothing = z.strictObject({});
const id = z.int().positive();
const count = z.int().nonnegative();
const word = z.string().max(80);
// Far above the limit on names, so that a long one is refused with its own reason.
const name = z.string().max(10_000);
const typedSeed = z.string().max(MAX_SEED_TEXT_LENGTH).optional();
const level = z.enum(LEVELS);
const move = z.union([battleMoveSchema, blackjackMoveSchema, yahtzeeMoveSchema]);
const atStep = z.strictObject({ gameId: id, step: count });

export const settingsSchema = z.strictObject({
  theme: z.enum(THEMES),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  speed: z.enum(SPEEDS),
  textSize: z.enum(TEXT_SIZES),
  language: z.enum(LANGUAGES),
  tutorialDone: z.boolean(),
  endingsSeen: z.array(z.enum(ENDINGS)).max(ENDINGS.length).readonly(),
});

const regular = z.literal('regular');
const practice = z.literal('practice');
const newGame = z.discriminatedUnion('kind', [
  z.discriminatedUnion('mode', [
    z.strictObject({ kind: z.literal('battle'), mode: regular, rivalId: word }),
    z.strictObject({ kind: z.literal('battle'), mode: practice, rivalId: word, level, seed: typedSeed }),
    // After the day's first attempt this starts the same deal as practice.
    z.strictObject({ kind: z.literal('battle'), mode: z.literal('daily') }),
  ]),
  z.discriminatedUnion('mode', [
    z.strictObject({ kind: z.literal('blackjack'), mode: regular }),
    z.strictObject({ kind: z.literal('blackjack'), mode: practice, seed: typedSeed }),
  ]),
  z.discriminatedUnion('mode', [
    z.strictObject({ kind: z.literal('yahtzee'), mode: regular, level }),
    z.strictObject({ kind: z.literal('yahtzee'), mode: practice, level, seed: typedSeed }),
  ]),
]);

const historyFilter = z.strictObject({
  kind: z.enum(GAME_KINDS).optional(),
  opponent: word.optional(),
  outcome: z.enum(OUTCOMES).optional(),
});
export type HistoryFilter = z.infer<typeof historyFilter>;

/** Every call that the renderer can make, with the shape of its request. */
export const REQUESTS = {
  ...HOST_REQUESTS,
  'app.status': nothing,
  'settings.update': settingsSchema.partial(),

  'profile.list': nothing,
  'profile.create': z.strictObject({ name }),
  'profile.rename': z.strictObject({ profileId: id, name }),
  'profile.switch': z.strictObject({ profileId: id }),
  'profile.delete': z.strictObject({ profileId: id }),

  'collection.get': nothing,
  'collection.setDeck': z.strictObject({ deck: z.array(word).max(60).readonly() }),
  'collection.suggestDeck': z.strictObject({ rivalId: word }),

  'game.start': newGame,
  'game.resume': z.strictObject({ kind: z.enum(GAME_KINDS), mode: z.enum(MODES) }),
  'game.move': atStep.extend({ move }),
  'game.advance': atStep,
  'game.undo': atStep,
  'game.setAside': z.strictObject({ kind: z.enum(GAME_KINDS), mode: z.enum(MODES) }),

  'coach.hint': atStep,
  'coach.advice': atStep,
  'coach.review': z.strictObject({ gameId: id, from: z.union([count, z.literal('last-round')]) }),
  'puzzle.list': z.strictObject({ kind: z.enum(GAME_KINDS).optional(), before: id.optional() }),
  'puzzle.open': atStep,
  'puzzle.answer': atStep.extend({ move }),

  'history.page': z.strictObject({ filter: historyFilter, before: id.optional() }),
  'history.replay': z.strictObject({ gameId: id, reveal: z.boolean(), from: count }),
  'history.verify': z.strictObject({ gameId: id }),
  'history.exportCsv': z.strictObject({ filter: historyFilter }),
  'stats.get': nothing,

  'backup.list': nothing,
  'backup.create': nothing,
  'backup.restore': z.strictObject({ name: word }),
  'storage.retry': nothing,
  'storage.startAfresh': nothing,
  'export.profile': z.strictObject({ profileId: id }),
  'import.begin': z.strictObject({ size: count }),
  'import.chunk': z.strictObject({
    importId: word,
    offset: count,
    base64: z.base64().max(Math.ceil(IMPORT_CHUNK_BYTES / 3) * 4),
  }),
  'import.finish': z.strictObject({ importId: word }),
} as const;

export type CallName = keyof typeof REQUESTS;
export type RequestOf<Name extends CallName> = z.infer<(typeof REQUESTS)[Name]>;
export const CALL_NAMES = Object.keys(REQUESTS) as CallName[];
