import type { Component } from 'vue';
import IconTriquetra from '~icons/game-icons/triquetra';
import type { GameStatistics } from '@renderer/play/manifest';
import type { Statistics } from '@shared/contract/records';
import type { GameKind } from '@shared/games';
import { statistics as battle } from './battle/campaign/statistics';
import { statistics as gauntlet } from './battle/gauntlet/records/statistics';
import { statistics as blackjack } from './blackjack/statistics';
import { statistics as yahtzee } from './yahtzee/statistics';

export const STATISTICS: Readonly<Record<GameKind, GameStatistics>> = { battle, gauntlet, blackjack, yahtzee };

const OF_ALL_GAMES: Readonly<Record<string, Component>> = { 'all-rounder': IconTriquetra };

export function emblemOf({ id, game }: Statistics['achievementList'][number]): Component {
  return (game === 'all' ? OF_ALL_GAMES : STATISTICS[game].emblems)[id];
}
