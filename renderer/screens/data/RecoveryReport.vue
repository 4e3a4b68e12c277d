<script setup lang="ts">
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import IconMended from '~icons/game-icons/anvil-impact';
import IconBack from '~icons/lucide/check';
import IconLost from '~icons/lucide/triangle-alert';
import { formatDateTime, formatNumber, t } from '@renderer/i18n';
import { attempt, useAppStore } from '@renderer/state';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { AppStatus } from '@shared/contract/player';
import DataNotice from './DataNotice.vue';

const { recovery } = defineProps<{ recovery: NonNullable<AppStatus['recovery']> }>();

const app = useAppStore();
const router = useRouter();

const counted = (key: string, count: number): string =>
  t(`data.recovery.${key}`, { games: formatNumber(count) }, count);

/** What came back, and then what did not. */
const findings = computed(() => {
  const { games, gamesLost, gamesRewound, gamesWithoutMoves, rebuilt, backupMadeAt } = recovery;
  const whole = [
    games > 0 && counted('games', games),
    ...['battle', 'blackjack'].map((part) => !rebuilt.includes(part) && t(`data.recovery.whole.${part}`)),
    backupMadeAt !== null && t('data.recovery.backup', { date: formatDateTime(backupMadeAt) }),
  ];
  const partly = [
    gamesLost > 0 && counted('lost', gamesLost),
    gamesRewound > 0 && counted('rewound', gamesRewound),
    gamesWithoutMoves > 0 && counted('withoutMoves', gamesWithoutMoves),
    ...rebuilt.map((part) => t(`data.recovery.rebuilt.${part}`)),
  ];
  return [whole, partly].flatMap((texts) => texts.flatMap((text) => (text ? [{ text, whole: texts === whole }] : [])));
});

async function dismiss(route?: string): Promise<void> {
  if (route) await router.push(route);
  await attempt('storage.dismissRecovery', {});
  await app.refresh();
}
</script>

<template>
  <DataNotice :title="t(`data.recovery.titles.${recovery.step}`)" :emblem="IconMended">
    <p>{{ t(`data.recovery.texts.${recovery.step}`) }}</p>
    <UiPanel class="findings w-full">
      <ul class="grid gap-2 plain-list">
        <li v-for="{ text, whole } in findings" :key="text" class="flex gap-3">
          <component :is="whole ? IconBack : IconLost" :class="whole ? 'text-good' : 'text-bad'" aria-hidden="true" />
          {{ text }}
        </li>
      </ul>
    </UiPanel>
    <p v-if="recovery.keptIn" class="muted">
      {{ t('data.recovery.kept') }} <code>{{ recovery.keptIn }}</code>
    </p>
    <div class="choices flex flex-wrap justify-center gap-3">
      <UiButton variant="primary" @click="dismiss()">{{ t('data.recovery.continue') }}</UiButton>
      <UiButton @click="dismiss('/data')">{{ t('data.recovery.backups') }}</UiButton>
    </div>
  </DataNotice>
</template>

<style scoped>
ul {
  text-align: start;
}

svg {
  margin-top: 0.15em;
}
</style>
