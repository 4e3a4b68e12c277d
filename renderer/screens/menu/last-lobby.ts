import { shallowRef } from 'vue';
import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';

/** It outlasts the menu, so that the seats do not shift each time that the menu opens. */
export const lastLobby = shallowRef<Lobby | null>(null);
