import { defineAsyncComponent, type Component } from 'vue';
import { GAME_KINDS, type GameKind } from '@shared/core/terms';

const FILES = import.meta.glob<Component>('../../games/*/help/HowToPlay.vue', { import: 'default' });

/** Each game's own How to Play. */
export const GUIDES = Object.fromEntries(
  GAME_KINDS.map((kind) => [kind, defineAsyncComponent(() => FILES[`../../games/${kind}/help/HowToPlay.vue`]())]),
) as Record<GameKind, Component>;
