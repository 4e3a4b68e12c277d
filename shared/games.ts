import type { ZodType } from 'zod';
import { battleRules, type BattleGame } from './battle/rules';
import { battleEventSchema, battleMoveSchema, battleSetupSchema } from './battle/schemas';
import { blackjackRules, type BlackjackGame } from './blackjack/rules';
import { blackjackEventSchema, blackjackMoveSchema, blackjackSetupSchema } from './blackjack/schemas';
import type { Rules } from './core/rules';
import type { GameKind } from './core/terms';
import { yahtzeeRules, type YahtzeeGame } from './yahtzee/rules';
import { yahtzeeEventSchema, yahtzeeMoveSchema, yahtzeeSetupSchema } from './yahtzee/schemas';

export type { GameKind };

export interface Games {
  battle: BattleGame;
  blackjack: BlackjackGame;
  yahtzee: YahtzeeGame;
}

export type AnyGame = Games[GameKind];

export const RULES: Readonly<Record<GameKind, Rules<AnyGame>>> = {
  battle: battleRules,
  blackjack: blackjackRules,
  yahtzee: yahtzeeRules,
};

type Schemas = { readonly [Part in 'setup' | 'move' | 'event']: ZodType<AnyGame[Part]> };

export const SCHEMAS: Readonly<Record<GameKind, Schemas>> = {
  battle: { setup: battleSetupSchema, move: battleMoveSchema, event: battleEventSchema },
  blackjack: { setup: blackjackSetupSchema, move: blackjackMoveSchema, event: blackjackEventSchema },
  yahtzee: { setup: yahtzeeSetupSchema, move: yahtzeeMoveSchema, event: yahtzeeEventSchema },
};
