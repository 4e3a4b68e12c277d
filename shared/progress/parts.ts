import type { SavedCampaign } from '../battle/campaign/collection';
import { campaignProgress } from '../battle/campaign/progress';
import { casinoProgress, type CasinoProgress } from '../blackjack/casino/schemas';
import type { Definition, ProgressPart } from '../core/definition';
import type { AnyGame } from '../games';
import { totalsSchema, type ProfileTotals } from './totals';

/** All that a profile keeps beside its games, under the names that it is stored by. */
interface Parts {
  battle: SavedCampaign;
  blackjack: CasinoProgress;
  totals: ProfileTotals;
}

export type Part = keyof Parts;
export type Progress<P extends Part = Part> = Parts[P];

export const PROGRESS: Readonly<Record<Part, ProgressPart<Progress>>> = {
  battle: campaignProgress,
  blackjack: casinoProgress,
  totals: { schema: totalsSchema, fresh: () => totalsSchema.parse({}) },
} satisfies { [P in Part]: ProgressPart<Parts[P]> };

export const PARTS = Object.keys(PROGRESS) as Part[];

/** Each is named after the kind whose regular games play for it. In an export their fields stand side by side. */
export const GAME_PARTS = PARTS.filter((part) => part !== 'totals');

/** The progress that a game uses, if any. */
export function progressFor(game: Definition<AnyGame>, read: (part: Part) => Progress): Progress | undefined {
  return game.progress ? read(game.progress as Part) : undefined;
}
