import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { setLanguage } from '@renderer/i18n';
import { settingsOf, type AppStatus } from '@shared/contract/player';
import type { Settings } from '@shared/contract/settings';
import type { Refusal } from '@shared/core/result';
import { attempt, call, lookFrom } from './client';

/** The one source for what the player is looking at: the profile, the date, the settings and unseen endings. */
export const useAppStore = defineStore('app', () => {
  const status = shallowRef<AppStatus | null>(null);
  /** Why the status could not be read, the last time that it was asked for. */
  const failure = shallowRef<Refusal | null>(null);
  /** Changes that are shown at once, while they are being saved. */
  const unsaved = shallowRef<readonly Partial<Settings>[]>([]);
  /** Counts the times that the player's data became another's: a switch of profile, or a restore. */
  const generation = ref(0);
  /** Counts the changes that were not this window's doing. */
  const revision = ref(0);
  const hasQuit = ref(false);

  const player = computed(() => status.value?.player ?? null);
  const profile = computed(() => player.value?.profile ?? null);
  const inProgress = computed(() => player.value?.inProgress ?? []);
  const unseenEndings = computed(() => player.value?.unseenEndings ?? []);
  const today = computed(() => player.value?.daily.date);
  const settings = computed(() =>
    unsaved.value.reduce<Settings>((all, patch) => ({ ...all, ...patch }), settingsOf(status.value)),
  );

  async function read(): Promise<void> {
    const result = await call('app.status', {});
    failure.value = result.ok ? null : result.refusal;
    if (!result.ok) return;
    const before = status.value?.dataId;
    status.value = result.value;
    lookFrom(result.value);
    if (result.value.dataId !== before) generation.value++;
    // Without the host no other language can be loaded, and the present one stays.
    await setLanguage(settings.value.language).catch(console.error);
  }

  let reading = Promise.resolve();
  let isQueued = false;

  /**
   * Settles once the status is that of now and its language is in use, so that a notice can follow. Readings take
   * turns, or an earlier answer could overwrite a later one.
   */
  function refresh(): Promise<void> {
    if (isQueued) return reading;
    isQueued = true;
    reading = reading.then(() => {
      isQueued = false;
      return read();
    });
    return reading;
  }

  async function updateSettings(patch: Partial<Settings>): Promise<void> {
    unsaved.value = [...unsaved.value, patch];
    await attempt('settings.update', patch);
    await refresh();
    unsaved.value = unsaved.value.filter((other) => other !== patch);
  }

  async function quit(): Promise<void> {
    hasQuit.value = (await attempt('app.quit', {})).ok;
  }

  return {
    status,
    failure,
    generation,
    revision,
    hasQuit,
    player,
    profile,
    inProgress,
    unseenEndings,
    today,
    settings,
    refresh,
    updateSettings,
    quit,
  };
});

/** For a store that keeps a profile's data: `reset` runs before anything can draw it under another name. */
export function onPlayerChange(reset: () => void): void {
  const app = useAppStore();
  watch(() => app.generation, reset, { flush: 'sync' });
}
