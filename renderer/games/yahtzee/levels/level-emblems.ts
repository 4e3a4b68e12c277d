import type { Component } from 'vue';
import IconFox from '~icons/game-icons/fox-head';
import IconRaven from '~icons/game-icons/raven';
import IconRabbit from '~icons/game-icons/rabbit';
import IconSphinx from '~icons/game-icons/egyptian-sphinx';
import type { Level } from '@shared/core/terms';

export const LEVEL_EMBLEMS: Readonly<Record<Level, Component>> = {
  easy: IconRabbit,
  normal: IconFox,
  hard: IconRaven,
  master: IconSphinx,
};
