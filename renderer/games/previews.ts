import type { Previews } from '@renderer/play/manifest';
import type { GameKind } from '@shared/games';
import { previews as battle } from './battle/campaign/previews';
import { previews as gauntlet } from './battle/gauntlet/records/previews';
import { previews as blackjack } from './blackjack/previews';
import { previews as yahtzee } from './yahtzee/previews';

export const PREVIEWS: Readonly<Record<GameKind, Previews>> = { battle, gauntlet, blackjack, yahtzee };
