import { GAME_SETTINGS, type GameSettings } from '../game-settings';
import { LANGUAGES } from '../locales';

export const THEMES = ['system', 'dark', 'light'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export const TEXT_SIZES = ['normal', 'large', 'larger'] as const;
export const LANGUAGE_CHOICES = ['system', ...LANGUAGES] as const;

export interface Settings extends GameSettings {
  readonly theme: (typeof THEMES)[number];
  /** Of the sound effects, from 0 to 1. */
  readonly volume: number;
  /** The music's volume, from 0 to 1. */
  readonly music: number;
  readonly muted: boolean;
  readonly speed: (typeof SPEEDS)[number];
  readonly textSize: (typeof TEXT_SIZES)[number];
  readonly language: (typeof LANGUAGE_CHOICES)[number];
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  volume: 0.6,
  music: 0.5,
  muted: false,
  speed: 'normal',
  textSize: 'normal',
  language: 'system',
  ...GAME_SETTINGS,
};
