import type { Previews } from '@renderer/play/manifest';
import type { GameKind } from '@shared/games';
import { previews as battle } from './battle/campaign/previews';
import { previews as gauntlet } from './battle/gauntlet/records/exhibits';
import { previews as blackjack } from './blackjack/exhibits';
import { previews as yahtzee } from './yahtzee/exhibits';

export const PREVIEWS: Readonly<Record<GameKind, Previews>> = { battle, gauntlet, blackjack, yahtzee };
