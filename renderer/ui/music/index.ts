import { refDebounced, until, useDocumentVisibility } from '@vueuse/core';
import { computed, onScopeDispose, shallowReactive, watch } from 'vue';
import type { Piece } from './scores';

const wishes = shallowReactive(new Set<() => Piece | null>());

/** Asks for a piece, or for silence, while the component lives. The latest to ask has its way. */
export function useMusic(wish: () => Piece | null): void {
  wishes.add(wish);
  onScopeDispose(() => wishes.delete(wish));
}

async function firstScreenAtRest(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (!document.querySelector('[data-v-app]'));
  await new Promise((resolve) => requestIdleCallback(resolve));
}

/** Nothing is loaded until there is something to hear. */
export async function playMusic(volume: () => number): Promise<void> {
  if (!('OfflineAudioContext' in window)) return;
  await firstScreenAtRest();
  const visibility = useDocumentVisibility();
  const wish = computed(() => ([...wishes].at(-1) ?? (() => 'menu' as const))());
  // A screen that is only passed through changes nothing, and the change keeps out of the click that caused it.
  const piece = refDebounced(wish, 400);
  const level = computed(() => (piece.value && visibility.value === 'visible' ? volume() : 0));
  await until(level).toBeTruthy();
  // A game without music is still a game.
  const play = await import('./player').then(({ openPlayer }) => openPlayer()).catch(console.warn);
  if (play) watch([piece, level], () => play(piece.value ?? 'menu', level.value), { immediate: true });
}
