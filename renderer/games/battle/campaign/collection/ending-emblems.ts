import type { Component } from 'vue';
import IconCrown from '~icons/game-icons/laurels-trophy';
import IconAlbum from '~icons/game-icons/spell-book';
import type { Ending } from '@shared/battle/campaign/seen';

export const ENDING_EMBLEMS: Record<Ending, Component> = { ladder: IconCrown, 'full-set': IconAlbum };
