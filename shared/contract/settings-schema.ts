import { z } from 'zod';
import { BACKS, ENDINGS } from '../battle/campaign/seen';
import { KIT_IDS } from '../battle/gauntlet/limits';
import { SHOES } from '../blackjack/casino/model';
import { LANGUAGE_CHOICES, SPEEDS, TEXT_SIZES, THEMES } from './settings';

export const settingsSchema = z.strictObject({
  theme: z.enum(THEMES),
  volume: z.number().min(0).max(1),
  music: z.number().min(0).max(1),
  muted: z.boolean(),
  speed: z.enum(SPEEDS),
  textSize: z.enum(TEXT_SIZES),
  language: z.enum(LANGUAGE_CHOICES),
  tutorialDone: z.boolean(),
  endingsSeen: z.array(z.enum(ENDINGS)).max(ENDINGS.length).readonly(),
  rewardsSeen: z.array(z.string().max(80)).max(200).readonly(),
  rulesTaught: z.array(z.string().max(80)).max(50).readonly(),
  houseRules: z.boolean(),
  shoe: z.literal(SHOES),
  kit: z.enum(KIT_IDS),
  cardBack: z.enum(BACKS),
});
