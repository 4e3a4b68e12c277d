import { z } from 'zod';
import { FULL_DECK } from '../battle/content/catalog';
import { PRIZE_CARDS } from '../battle/gauntlet/limits';
import { battleParts } from '../battle/rules/schemas';
import { DRILLS } from '../blackjack/casino/drills';
import { decks, play } from '../blackjack/casino/schemas';
import { IMPORT_CHUNK_BYTES } from '../core/limits';
import { DUO, typedName as name } from '../core/schemas';
import { MODES, OUTCOMES } from '../core/terms';
import { ALL_DEFINITIONS, GAME_KINDS, GAMES, type AnyGame } from '../games';
import { isLocale, LANGUAGES } from '../locales';
import { settingsSchema } from './settings-schema';

const nothing = z.strictObject({});
const id = z.int().positive();
const count = z.int().nonnegative();
const word = z.string().max(80);
const locale = word.refine(isLocale, { error: 'expected a language tag such as es-ES' });
const move = z.union(ALL_DEFINITIONS.map(({ schemas }) => schemas.move));
const slot = z.strictObject({ kind: z.enum(GAME_KINDS), mode: z.enum(MODES), variant: word.optional() });
const atStep = z.strictObject({ gameId: id, step: count });
const drill = z.strictObject({ drill: z.enum(DRILLS), decks });

export const pendingSchema = z
  .array(z.union([word, z.int(), z.null()]))
  .max(16)
  .readonly();

/** Any request may add this field. The call is refused unless `dataId` is still that of the status. */
export const windowField = z.object({ window: z.strictObject({ id: word, dataId: word.optional() }).optional() });
export type WindowMark = NonNullable<z.infer<typeof windowField>['window']>;

// Each game's schema has its own `kind`, as its definition's type demands.
const starts = GAME_KINDS.map((kind) => GAMES[kind].schemas.start) as unknown as [z.ZodObject];
const newGame = z.discriminatedUnion('kind', starts) as unknown as z.ZodType<AnyGame['start']>;

const historyFilter = z.strictObject({
  kind: z.enum(GAME_KINDS).optional(),
  opponent: word.optional(),
  outcome: z.enum(OUTCOMES).optional(),
});
export type HistoryFilter = z.infer<typeof historyFilter>;

/** Every call that the renderer can make, with the shape of its request. */
export const REQUESTS = {
  'app.quit': nothing,
  'app.reportError': z.strictObject({ message: z.string().max(4000) }),
  'app.about': nothing,
  // A place is named, never given as a path: the page must not choose what the system opens.
  'app.open': z.strictObject({ place: z.enum(['data-folder', 'log']) }),
  'app.saveDownload': z.strictObject({ token: word }),
  'app.status': nothing,
  'settings.update': settingsSchema.partial(),

  'profile.list': nothing,
  'profile.create': z.strictObject({ name }),
  'profile.rename': z.strictObject({ profileId: id, name }),
  'profile.switch': z.strictObject({ profileId: id }),
  'profile.delete': z.strictObject({ profileId: id }),

  'game.prepare': newGame,
  'game.start': newGame,
  'game.resume': slot,
  'game.move': atStep.extend({ move }),
  'game.advance': atStep,
  'game.lift': atStep,
  'game.undo': atStep,
  'game.keepPending': atStep.extend({ pending: pendingSchema }),
  'game.ending': z.strictObject({ gameId: id }),
  'game.seen': z.strictObject({ gameId: id }),
  'game.setAside': slot,
  'game.withdraw': slot,

  'collection.get': nothing,
  'collection.setDeck': z.strictObject({ deck: z.array(word).max(FULL_DECK.length).readonly() }),
  'collection.suggestDeck': z.strictObject({ rivalId: word, houseRules: z.boolean().optional() }),
  'lesson.answer': z.strictObject({ lessonId: word, move: z.union([battleParts.attack, battleParts.call]) }),
  'gauntlet.get': nothing,
  'gauntlet.claim': z.strictObject({ clearing: id, cards: z.array(word).max(PRIZE_CARDS).readonly() }),

  'casino.bank': nothing,
  'casino.weigh': nothing,
  'casino.freshShoe': z.strictObject({ decks }),
  'drill.next': drill,
  'drill.answer': drill.extend({ asked: count, answer: z.union([play, z.int()]) }),

  'duo.score': z.strictObject({ kind: z.enum(GAME_KINDS), names: DUO.names }),
  'duo.options': z.strictObject({ kind: z.enum(GAME_KINDS) }),

  'coach.hint': atStep.extend({ inDepth: z.boolean().optional() }),
  'coach.advice': atStep,
  'coach.review': z.strictObject({ gameId: id, from: z.union([count, z.literal('last-round')]) }),
  'puzzle.list': z.strictObject({ kind: z.enum(GAME_KINDS).optional(), after: id.optional() }),
  'puzzle.open': atStep,
  'puzzle.answer': atStep.extend({ move }),

  'history.page': z.strictObject({ filter: historyFilter, before: id.optional() }),
  'history.replay': z.strictObject({ gameId: id, reveal: z.boolean(), from: count }),
  'history.verify': z.strictObject({ gameId: id }),
  // The locale is the system's, for the separator.
  'history.exportCsv': z.strictObject({ filter: historyFilter, locale, language: z.enum(LANGUAGES) }),
  'stats.get': nothing,
  'stats.daily': z.strictObject({
    month: z
      .string()
      .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
      .optional(),
  }),

  'backup.list': nothing,
  'backup.create': nothing,
  // `profile` is an id in that backup.
  'backup.restore': z.strictObject({ name: word, profile: z.union([id, z.literal('all')]) }),
  'backup.delete': z.strictObject({ name: word }),
  'storage.dismissRecovery': nothing,
  'storage.retry': nothing,
  'storage.startAfresh': nothing,
  'export.profile': z.strictObject({ profileId: id }),
  'import.begin': z.strictObject({ size: count }),
  'import.chunk': z.strictObject({
    importId: word,
    offset: count,
    // IPC carries bytes as they are, several times faster. JSON needs them in Base64.
    bytes: z.union([
      z.string().max(Math.ceil(IMPORT_CHUNK_BYTES / 3) * 4),
      z.instanceof(Uint8Array).refine(({ length }) => length <= IMPORT_CHUNK_BYTES),
    ]),
  }),
  'import.finish': z.strictObject({ importId: word }),
} as const;

export type CallName = keyof typeof REQUESTS;
export type RequestOf<Name extends CallName> = z.infer<(typeof REQUESTS)[Name]>;
export const CALL_NAMES = Object.keys(REQUESTS) as CallName[];
