import { battleBrain } from './battle/brain';
import { blackjackBrain } from './blackjack/brain';
import type { Brain } from './core/brain';
import type { GameKind } from './core/terms';
import type { AnyGame } from './games';
import { yahtzeeBrain } from './yahtzee/brain';

export const BRAINS: Readonly<Record<GameKind, Brain<AnyGame>>> = {
  battle: battleBrain,
  blackjack: blackjackBrain,
  yahtzee: yahtzeeBrain,
};
