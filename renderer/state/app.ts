import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { call } from '@renderer/api/client';
import { settingsOf, type AppStatus } from '@shared/contract/player';
import type { Settings } from '@shared/contract/settings';
import type { Refusal } from '@shared/core/result';
import { attempt } from './attempt';

export const useAppStore = defineStore('app', () => {
  const status = shallowRef<AppStatus | null>(null);
  /** Why the status could not be read, the last time that it was asked for. */
  const failure = shallowRef<Refusal | null>(null);
  /** Changes that are shown at once, while they are being saved. */
  const unsaved = shallowRef<readonly Partial<Settings>[]>([]);
  /** Counts the times that the player's data became another's: a switch of profile, or a restore. */
  const generation = ref(0);
  const hasQuit = ref(false);

  const player = computed(() => status.value?.player ?? null);
  const profile = computed(() => player.value?.profile ?? null);
  const inProgress = computed(() => player.value?.inProgress ?? []);
  const settings = computed(() =>
    unsaved.value.reduce<Settings>((all, patch) => ({ ...all, ...patch }), settingsOf(status.value)),
  );

  async function refresh(): Promise<void> {
    const result = await call('app.status', {});
    failure.value = result.ok ? null : result.refusal;
    if (!result.ok) return;
    const before = profile.value?.profileId;
    status.value = result.value;
    if (profile.value?.profileId !== before) generation.value++;
  }

  /** After the database was replaced, even the same profile holds other data. */
  async function reload(): Promise<void> {
    await refresh();
    generation.value++;
  }

  async function updateSettings(patch: Partial<Settings>): Promise<void> {
    const asked = generation.value;
    unsaved.value = [...unsaved.value, patch];
    const result = await attempt('settings.update', patch);
    if (result.ok && status.value?.player && asked === generation.value) {
      status.value = { ...status.value, player: { ...status.value.player, settings: result.value } };
    }
    unsaved.value = unsaved.value.filter((other) => other !== patch);
  }

  async function quit(): Promise<void> {
    hasQuit.value = (await attempt('app.quit', {})).ok;
  }

  return {
    status,
    failure,
    generation,
    hasQuit,
    player,
    profile,
    inProgress,
    settings,
    refresh,
    reload,
    updateSettings,
    quit,
  };
});

/** For a store that keeps a profile's data: `reset` runs before anything can draw it under another name. */
export function onPlayerChange(reset: () => void): void {
  const app = useAppStore();
  watch(() => app.generation, reset, { flush: 'sync' });
}
