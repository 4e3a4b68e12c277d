<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import { announce } from '@renderer/ui/announce';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import type { Advice } from '@shared/core/brain';
import type { AnyGame } from '@shared/games';
import BoardRoom from './BoardRoom.vue';
import LineControls from './LineControls.vue';
import type { Presenter } from './presenter';
import { useLine } from './use-line';

const { presenter, advice, view } = defineProps<{
  presenter: Presenter;
  advice: Advice<AnyGame>;
  view: AnyGame['view'];
}>();
defineEmits<{ close: [] }>();

const demonstrations = computed(() => presenter.demonstrate?.(advice, view) ?? []);
const chosen = ref(0);
const shown = computed(() => demonstrations.value[chosen.value]);
const options = computed(() => ['best', 'yours'].map((name, value) => ({ value, label: t(`table.showMe.${name}`) })));

const line = useLine<AnyGame>(() => shown.value.frames, presenter);
const { board } = line;
const ended = computed(() => line.at.value === line.count.value && !board.value?.busy);

const root = useTemplateRef('root');

/** A click leaves the focus on the switch, where the arrow keys would flip it instead of stepping. */
function handBackArrows({ detail: clicks }: MouseEvent): void {
  if (clicks > 0) setTimeout(() => root.value?.querySelector<HTMLElement>('[data-autofocus]')?.focus());
}

watch(ended, (over) => over && announce(shown.value.ending));
</script>

<template>
  <UiDialog open size="xl" :title="t('table.showMe.title')" @update:open="$emit('close')">
    <div ref="root" class="demonstration grid items-center text-sm leading-tight" data-testid="demonstration">
      <p class="why">{{ chosen === 0 ? presenter.describeAdvice(advice, view) : t('table.showMe.beside') }}</p>
      <UiSegmented
        v-if="demonstrations.length > 1"
        v-model="chosen"
        :label="t('table.showMe.which')"
        :options
        hide-label
        @click="handBackArrows"
      />
      <BoardRoom
        v-if="board"
        class="col-span-full h-full"
        :picture="presenter.describeTable(board.busy ? board.before : board.view)"
      >
        <component :is="presenter.Board" :key="chosen" v-bind="board" :advice="null" purpose="watch" />
      </BoardRoom>
      <LineControls :line :opening="t('table.showMe.opening', { move: presenter.describeMove(shown.move, view) })" />
      <p class="text-xs" :class="ended ? 'font-bold text-accent' : 'muted'" data-testid="line-ending">
        {{ ended ? shown.ending : t('table.showMe.supposed') }}
      </p>
    </div>
  </UiDialog>
</template>

<style scoped>
.demonstration {
  grid-template: auto 32rem minmax(3.4rem, auto) / minmax(0, 1fr) 21rem;
  gap: var(--space-2) var(--space-4);
  margin-block: calc(-1 * var(--space-3));
}
</style>
