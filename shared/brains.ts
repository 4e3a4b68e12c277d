import { battleBrain, gauntletBrain } from './battle/ai';
import { brainOfBoth } from './blackjack/brain/both-tables';
import type { Brain } from './core/brain';
import type { AnyGame, GameKind, Games } from './games';
import { yahtzeeBrain } from './yahtzee/brain';

/** The twin of the table in games.ts. It stands apart so that only code that thinks carries the solvers. */
export const BRAINS: Readonly<Record<GameKind, Brain<AnyGame>>> = {
  battle: battleBrain,
  gauntlet: gauntletBrain,
  blackjack: brainOfBoth,
  yahtzee: yahtzeeBrain,
} satisfies { [Kind in GameKind]: Brain<Games[Kind]> };
