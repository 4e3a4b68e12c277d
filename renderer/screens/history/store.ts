import { defineStore } from 'pinia';
import { useBookmark } from '@renderer/state/bookmark';
import type { HistoryFilter } from '@shared/contract/requests';

export const useHistoryStore = defineStore('history', () => useBookmark<HistoryFilter>({}));
