import { defineStore } from 'pinia';
import { useBookmark } from '@renderer/state/bookmark';
import type { GameKind } from '@shared/core/terms';

export const usePuzzlesStore = defineStore('puzzles', () => useBookmark<{ kind?: GameKind }>({}));
