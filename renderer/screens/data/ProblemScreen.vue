<script setup lang="ts">
import { computed, ref, type Component } from 'vue';
import IconMending from '~icons/game-icons/anvil-impact';
import IconNewer from '~icons/game-icons/backward-time';
import IconDamaged from '~icons/game-icons/broken-tablet';
import IconFull from '~icons/game-icons/cardboard-box';
import IconLocked from '~icons/game-icons/locked-chest';
import IconRunning from '~icons/game-icons/wooden-door';
import { hasMessage, t } from '@renderer/i18n';
import { call, useAppStore } from '@renderer/state';
import { describeRefusal, toast } from '@renderer/ui/toasts';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Refusal, RefusalCode } from '@shared/core/result';
import DataNotice from './DataNotice.vue';
import RecoveryOffer from './RecoveryOffer.vue';

const EMBLEMS: Partial<Record<RefusalCode, Component>> = {
  'database-damaged': IconDamaged,
  recovering: IconMending,
  'database-newer': IconNewer,
  'disk-full': IconFull,
  'already-running': IconRunning,
};

const app = useAppStore();
const retrying = ref(false);

const problem = computed<Refusal>(() => app.status?.problem ?? { code: 'storage-failed' });
const cause = computed(() => (problem.value.detail?.missing ? 'missing' : problem.value.code));
const title = computed(() => {
  const key = `data.problem.titles.${cause.value}`;
  return t(hasMessage(key) ? key : 'data.problem.titles.other');
});
const explanation = computed(() => {
  const key = `data.problem.texts.${cause.value}`;
  return hasMessage(key) ? t(key) : describeRefusal({ code: problem.value.code });
});
const damaged = computed(() => problem.value.code === 'database-damaged');
const place = computed(() => problem.value.detail?.path ?? app.status?.dataDir);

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
  <DataNotice :title :emblem="EMBLEMS[problem.code] ?? IconLocked">
    <p>{{ explanation }}</p>
    <p v-if="place" class="muted">
      <code>{{ place }}</code>
    </p>
    <RecoveryOffer v-if="damaged">
      <UiButton @click="app.quit">{{ t('data.problem.quit') }}</UiButton>
    </RecoveryOffer>
    <div v-else class="choices flex flex-wrap justify-center gap-3">
      <UiButton v-if="problem.code !== 'recovering'" variant="primary" :busy="retrying" @click="retry">
        {{ t('common.retry') }}
      </UiButton>
      <UiButton @click="app.quit">{{ t('data.problem.quit') }}</UiButton>
    </div>
  </DataNotice>
</template>
