import type { Component } from 'vue';
import IconCrown from '~icons/game-icons/laurels-trophy';
import IconAlbum from '~icons/game-icons/spell-book';
import type { Ending } from '@shared/core/terms';

export const ENDING_EMBLEMS: Record<Ending, Component> = { ladder: IconCrown, 'full-set': IconAlbum };
