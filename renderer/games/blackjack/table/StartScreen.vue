<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconPractice from '~icons/game-icons/abacus';
import IconSit from '~icons/game-icons/poker-hand';
import IconHelp from '~icons/lucide/book-open';
import { t } from '@renderer/i18n';
import GameCode from '@renderer/play/GameCode.vue';
import { useLaunchStore } from '@renderer/play/launch';
import { useAppStore } from '@renderer/state';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { PlayingCard } from '@shared/blackjack/cards';
import { CASINO } from '@shared/blackjack/casino/model';
import type { CLASSIC } from '@shared/core/terms';
import TableCard from '../cards/TableCard.vue';

type Mode = 'regular' | 'practice';

const { variant } = defineProps<{
  variant: typeof CLASSIC | typeof CASINO;
  title: string;
  subtitle: string;
  back?: string;
  fan: readonly PlayingCard[];
  helpPath: string;
  practiceText: string;
}>();

const kind = 'blackjack';
const app = useAppStore();
const launch = useLaunchStore();
const seed = useKept('seed', '');
const sitButton = useTemplateRef('sitButton');

function isWaiting(mode: Mode, table = variant): boolean {
  return app.inProgress.some((game) => game.kind === kind && game.variant === table && game.mode === mode);
}

/** Goes back to the game that is waiting, or else starts one. */
function sit(mode: Mode): Promise<void> {
  if (isWaiting(mode)) return launch.goTo({ kind, mode, variant });
  const table = { kind, ...(variant === CASINO && { variant, decks: app.settings.shoe }) } as const;
  return launch.start(
    mode === 'regular' ? { ...table, mode } : { ...table, mode, seed: seed.value.trim() || undefined },
  );
}

onMounted(() => {
  sitButton.value?.focus();
  void app.refresh();
});
</script>

<template>
  <ScreenFrame :title :subtitle :back fill keyed>
    <template #actions>
      <slot name="actions" />
      <UiButton :icon="IconHelp" :to="helpPath">{{ t('blackjack.start.help') }}</UiButton>
    </template>
    <div class="start grid flex-1" :class="variant">
      <section
        class="table felt rimmed grid place-content-center justify-items-center gap-3"
        :class="{ 'casino-felt': variant === CASINO }"
      >
        <div class="grid justify-center" aria-hidden="true">
          <TableCard v-for="(card, at) in fan" :key="card" :card :style="{ '--turn': at - (fan.length - 1) / 2 }" />
        </div>
        <slot :waiting="isWaiting('regular')" />
        <UiButton
          ref="sitButton"
          class="sit"
          variant="primary"
          size="lg"
          hotkey="p"
          :icon="IconSit"
          @click="sit('regular')"
        >
          {{ t(isWaiting('regular') ? 'blackjack.start.continue' : 'blackjack.start.sit') }}
        </UiButton>
      </section>

      <slot name="beside" />

      <UiPanel class="practice" :title="t('common.modes.practice')" :icon="IconPractice">
        <form class="grid gap-3" @submit.prevent="sit('practice')">
          <p class="muted">{{ practiceText }}</p>
          <p v-if="isWaiting('practice')">{{ t('blackjack.start.practiceWaiting') }}</p>
          <GameCode v-else v-model="seed" :label="t('blackjack.start.seed')" :hint="t('blackjack.start.seedHint')" />
          <UiButton type="submit">
            {{ t(isWaiting('practice') ? 'blackjack.start.continuePractice' : 'blackjack.start.practise') }}
          </UiButton>
        </form>
      </UiPanel>

      <slot name="below" :casino-waiting="isWaiting('regular', CASINO)" />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.start {
  gap: var(--space-4) var(--space-5);
}

.classic {
  --card-width: 11.5rem;
  grid-template: 1fr auto 5.6rem / 1fr 27rem;
}

.casino {
  --card-width: 9rem;
  grid-template: 1fr auto / minmax(0, 1fr) minmax(0, 1fr);
}

.table,
.classic .practice {
  grid-row: span 2;
}

.table {
  padding: var(--space-3) var(--space-5);
  text-align: center;
}

.sit {
  min-width: 16rem;
}

.table-card {
  grid-area: 1 / 1;
  width: var(--card-width);
  transform: rotate(calc(var(--turn) * 8deg));
  transform-origin: 50% 350%;
  --start: none;
  animation: move-in var(--slow) var(--ease);
}
</style>
