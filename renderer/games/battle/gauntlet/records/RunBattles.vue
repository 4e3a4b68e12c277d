<script setup lang="ts">
import { shallowRef } from 'vue';
import IconReview from '~icons/lucide/chart-line';
import IconReplay from '~icons/lucide/film';
import IconBattles from '~icons/lucide/swords';
import { t } from '@renderer/i18n';
import { attempt } from '@renderer/state';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { Chapter, HistoryEntry } from '@shared/contract/records';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';

/** A run's battles, from its tile in History. */
const { entry } = defineProps<{ entry: HistoryEntry }>();

const TONES = { win: 'good', tie: 'info', loss: 'bad' } as const;
const SCREENS = { replay: IconReplay, review: IconReview };

const battles = shallowRef<readonly Chapter[] | null>(null);

async function open(): Promise<void> {
  const pastTheEnd = Number.MAX_SAFE_INTEGER;
  const result = await attempt('history.replay', { gameId: entry.gameId, reveal: false, from: pastTheEnd });
  if (result.ok) battles.value = result.value.chapters;
}
</script>

<template>
  <div>
    <UiButton :icon="IconBattles" :label="t('gauntlet.battles.title')" @click="open" />
    <UiDialog
      v-if="battles"
      open
      size="lg"
      :title="t('gauntlet.battles.title')"
      :description="battles.length > 0 ? '' : t('gauntlet.battles.none')"
      @update:open="battles = null"
    >
      <ol v-if="battles.length > 0" class="plain-list">
        <li v-for="({ frame, opponent, outcome }, round) in battles" :key="frame" class="grid items-center gap-3">
          <RivalEmblem :rival-id="opponent" />
          <p :id="`battle-${round}`">
            <span class="eyebrow block">{{ t('gauntlet.review.round', { number: round + 1 }) }}</span>
            {{ rivalName(opponent) }}
          </p>
          <UiBadge :tone="TONES[outcome]">{{ t(`common.outcomes.${outcome}`) }}</UiBadge>
          <UiButton
            v-for="(icon, screen) in SCREENS"
            :key="screen"
            size="sm"
            :icon
            :to="`/${screen}/${entry.gameId}?round=${round}`"
            :aria-describedby="`battle-${round}`"
          >
            {{ t(`play.${screen}`) }}
          </UiButton>
        </li>
      </ol>
    </UiDialog>
  </div>
</template>

<style scoped>
li {
  grid-template-columns: 3rem minmax(0, 1fr) repeat(3, auto);
  padding-block: var(--space-1);

  + li {
    border-top: var(--hairline) solid var(--line);
  }
}

p {
  color: var(--heading);
  font: 700 var(--text-md) / 1.15 var(--font-display);
}
</style>
