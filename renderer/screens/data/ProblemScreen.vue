<script setup lang="ts">
import { computed, ref, type Component } from 'vue';
import IconNewer from '~icons/game-icons/backward-time';
import IconDamaged from '~icons/game-icons/broken-tablet';
import IconFull from '~icons/game-icons/cardboard-box';
import IconLocked from '~icons/game-icons/locked-chest';
import IconRunning from '~icons/game-icons/wooden-door';
import { call } from '@renderer/api/client';
import { hasMessage, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { describeRefusal } from '@renderer/ui/refusals';
import { useScreenTitle } from '@renderer/ui/screen-title';
import { toast } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Refusal, RefusalCode } from '@shared/core/result';
import RecoveryOffer from './RecoveryOffer.vue';

const EMBLEMS: Partial<Record<RefusalCode, Component>> = {
  'database-damaged': IconDamaged,
  'database-newer': IconNewer,
  'disk-full': IconFull,
  'already-running': IconRunning,
};

const app = useAppStore();
const retrying = ref(false);

const problem = computed<Refusal>(() => app.status?.problem ?? { code: 'storage-failed' });
const title = computed(() => {
  const key = `data.problem.titles.${problem.value.code}`;
  return t(hasMessage(key) ? key : 'data.problem.titles.other');
});
const damaged = computed(() => problem.value.code === 'database-damaged');
const place = computed(() => problem.value.detail?.path ?? app.status?.dataDir);

useScreenTitle(() => title.value);

async function retry(): Promise<void> {
  retrying.value = true;
  // Whatever comes of it, the status tells.
  await call('storage.retry');
  await app.refresh();
  retrying.value = false;
  if (!app.player) toast(t('data.problem.still'), { tone: 'bad' });
}
</script>

<template>
  <main class="problem-screen">
    <span class="emblem felt" aria-hidden="true"><component :is="EMBLEMS[problem.code] ?? IconLocked" /></span>
    <h1 tabindex="-1">{{ title }}</h1>
    <p>{{ damaged ? t('data.problem.kept') : describeRefusal({ code: problem.code }) }}</p>
    <p v-if="place" class="muted">
      <code>{{ place }}</code>
    </p>
    <RecoveryOffer v-if="damaged">
      <UiButton @click="app.quit">{{ t('data.problem.quit') }}</UiButton>
    </RecoveryOffer>
    <div v-else class="choices">
      <UiButton variant="primary" :busy="retrying" @click="retry">{{ t('common.retry') }}</UiButton>
      <UiButton @click="app.quit">{{ t('data.problem.quit') }}</UiButton>
    </div>
  </main>
</template>

<style scoped>
.problem-screen {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
  max-width: 48rem;
  min-height: var(--window-height);
  margin: 0 auto;
  padding: var(--space-5);
  text-align: center;
}

.emblem {
  display: grid;
  place-items: center;
  width: 8rem;
  height: 8rem;
  border: 0.3rem double var(--brass);
  border-radius: 50%;
  box-shadow: var(--shadow-lg);
  color: var(--brass-light);
  font-size: 3.9rem;
}

.choices {
  display: flex;
  gap: var(--space-3);
}
</style>
