import { battleBrain, gauntletBrain } from './battle/ai';
import { casinoBrain } from './blackjack/brain/casino';
import { blackjackBrain } from './blackjack/brain/classic';
import { CASINO } from './blackjack/casino/model';
import type { Brain } from './core/brain';
import type { AnyGame, GameKind, Games } from './games';
import { yahtzeeBrain } from './yahtzee/brain';

/** The twin of the table in games.ts. It stands apart so that only code that thinks carries the solvers. */
export const BRAINS: Readonly<Record<GameKind, Brain<AnyGame>>> = {
  battle: battleBrain,
  gauntlet: gauntletBrain,
  blackjack: blackjackBrain,
  yahtzee: yahtzeeBrain,
} satisfies { [Kind in GameKind]: Brain<Games[Kind]> };

export function brainOf({ kind, variant }: { kind: GameKind; variant?: string }): Brain<AnyGame> {
  return variant === CASINO ? casinoBrain : BRAINS[kind];
}
