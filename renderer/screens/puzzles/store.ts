import { defineStore } from 'pinia';
import { useBookmark } from '@renderer/state/bookmark';
import type { GameKind } from '@shared/games';

export const usePuzzlesStore = defineStore('puzzles', () => useBookmark<{ kind?: GameKind }>({}));
