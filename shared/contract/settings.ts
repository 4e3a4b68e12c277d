import { USUAL_DECKS, type Decks } from '../blackjack/casino/model';
import type { Ending } from '../core/terms';
import { LANGUAGES } from '../locales';

export const THEMES = ['system', 'dark', 'light'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const TEXT_SIZES = ['normal', 'large', 'larger'] as const;
export const LANGUAGE_CHOICES = ['system', ...LANGUAGES] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  /** From 0 to 1. */
  readonly volume: number;
  readonly muted: boolean;
  readonly speed: (typeof SPEEDS)[number];
  readonly textSize: (typeof TEXT_SIZES)[number];
  readonly language: (typeof LANGUAGE_CHOICES)[number];
  readonly tutorialDone: boolean;
  readonly endingsSeen: readonly Ending[];
  /** The rewards that the player has been shown, by their ids. */
  readonly rewardsSeen: readonly string[];
  /** The table rules that the player has been taught. */
  readonly rulesTaught: readonly string[];
  /** The decks in the shoe that the casino table deals from and its trainer drills. */
  readonly shoe: Decks;
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  volume: 0.6,
  muted: false,
  speed: 'normal',
  textSize: 'normal',
  language: 'system',
  tutorialDone: false,
  endingsSeen: [],
  rewardsSeen: [],
  rulesTaught: [],
  shoe: USUAL_DECKS,
};
