import type { Component } from 'vue';
import IconTriquetra from '~icons/game-icons/triquetra';
import { gameStatistics } from '@renderer/games/lazy-parts';
import type { Statistics } from '@shared/contract/records';

const OF_ALL_GAMES: Readonly<Record<string, Component>> = { 'all-rounder': IconTriquetra };

export function emblemOf({ id, game }: Statistics['achievementList'][number]): Component {
  return (game === 'all' ? OF_ALL_GAMES : gameStatistics.of(game).emblems)[id];
}
