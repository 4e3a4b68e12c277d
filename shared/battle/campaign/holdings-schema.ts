import { z } from 'zod';
import { count, time } from '../../core/schemas';
import { wasOpenInFirstRelease } from '../content/first-release';
import type { RivalId } from '../content/rivals';
import { gauntletProgressSchema } from '../gauntlet/record-schemas';

const word = z.string().max(80);

/** Any id, as a newer release may have more lessons, rewards and cards. */
const progressSchema = z
  .object({
    ties: z.record(word, count).default({}),
    housed: z.array(word).default([]),
    lossRun: count.default(0),
    lessons: z.array(word).default([]),
    earned: z.array(word).default([]),
    paid: z.record(word, word.nullable()).default({}),
    gauntlet: gauntletProgressSchema.optional(),
  })
  .prefault({});

const heldCard = z.object({
  id: word,
  benched: z.boolean().default(false),
  captive: z.boolean().default(false),
  wonAt: time.default(0),
  wonFrom: word.nullable().default(null),
});

const rivalRecord = z.object({
  id: word,
  wins: count.default(0),
  captives: z.array(word).default([]),
  opened: z.boolean().optional(),
});

export const holdingsSchema = z
  .object({ cards: z.array(heldCard).default([]), rivals: z.array(rivalRecord).default([]), progress: progressSchema })
  .transform(({ cards, rivals, progress }) => {
    const wins = new Map(rivals.map((rival) => [rival.id, rival.wins]));
    const wasOpen = (id: RivalId): boolean => wasOpenInFirstRelease(id, (below) => wins.get(below) ?? 0);
    return {
      cards,
      rivals: rivals.map((rival) => ({ ...rival, opened: rival.opened ?? wasOpen(rival.id) })),
      progress,
    };
  });
