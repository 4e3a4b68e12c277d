<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import IconLesson from '~icons/lucide/graduation-cap';
import { sentences, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { announce } from '@renderer/ui/announce';
import { momentIn, type Moment } from '@shared/battle/lessons/moments';
import type { BattleView } from '@shared/battle/rules/model';
import { chipSpot, styleAt } from '../../board/common/geometry';
import TeachingNote from '../../board/common/TeachingNote.vue';

/** Points out something new on the board for one turn. The view is null unless the table is at rest. */
const { view } = defineProps<{ view: BattleView | null }>();

const app = useAppStore();
const moment = shallowRef<Moment | null>(null);
const say = (part: string): string => t(`moments.${moment.value?.name}.${part}`);
const turn = computed(() => view && `${view.turn} ${view.clashes.length}`);

function teach(): void {
  const known = app.settings.rulesTaught;
  moment.value = view && momentIn(view, known);
  if (!moment.value) return;
  const { name, attack } = moment.value;
  const where = attack
    ? t('moments.where', { from: t(`battle.lanes.${attack.from}`), to: t(`battle.lanes.${attack.to}`) })
    : null;
  announce(sentences(`${say('title')}.`, where, say('text')));
  void app.updateSettings({ rulesTaught: [...known, name] });
}

watch(turn, teach, { immediate: true, flush: 'post' });
</script>

<template>
  <template v-if="moment && view">
    <Teleport defer to=".battle-board .prompt">
      <TeachingNote class="moment-note" :eyebrow="t('moments.title')" :title="say('title')">
        <p>{{ say('text') }}</p>
      </TeachingNote>
    </Teleport>
    <Teleport v-if="moment.attack" defer to=".battle-board .battle-table">
      <span class="moment-ring at-spot pointer-events-none fades-in" :style="styleAt(chipSpot(moment.attack))">
        <IconLesson class="absolute roundel paper" aria-hidden="true" />
      </span>
    </Teleport>
  </template>
</template>

<style>
/* Above the Confirm button. */
.moment-note {
  order: -1;
}

/* It has the floor. */
.battle-board:has(.moment-note) :is(.prompt-note, .speech) {
  display: none;
}

.moment-ring {
  z-index: 4;
  width: 5rem;
  height: 4.15rem;
  border: 0.25rem solid var(--parchment);
  border-radius: 0.8rem;
  box-shadow: var(--glow);

  svg {
    top: -1.3rem;
    left: -1.1rem;
    width: 1.9rem;
    height: 1.9rem;
    padding: 0.25rem;
  }
}
</style>
