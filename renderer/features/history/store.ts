import { defineStore } from 'pinia';
import type { HistoryFilter } from '@shared/contract/requests';
import { useBookmark } from './bookmark';

export const useHistoryStore = defineStore('history', () => useBookmark<HistoryFilter>({}));
