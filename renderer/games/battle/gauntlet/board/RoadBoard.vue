<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { usePending } from '@renderer/play/use-pending';
import { guide } from '@renderer/ui/announce';
import type { CharmId } from '@shared/battle/effects/charms';
import type { Choice, RunCard } from '@shared/battle/gauntlet/model';
import { useArrowKeys, useFocusAt } from '../../board/common/use-focus';
import RankCrest from '../../cards/RankCrest.vue';
import LifeRow from '../road/LifeRow.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RoadMap from '../road/RoadMap.vue';
import RunKit from '../road/RunKit.vue';
import { rankName, roadName } from '../road/words';
import EndingScene from './EndingScene.vue';
import { describeChoice } from './narration';
import OfferScene from './OfferScene.vue';
import { choiceOf, NOTHING_PICKED, pickingFrom, type Picking } from './picking';
import StopPanel from './StopPanel.vue';

/** A run between its battles. */
const { view, before, event, pending, playable, active } = defineProps<
  Pick<BoardProps<'gauntlet'>, 'view' | 'before' | 'event' | 'pending'> & { playable: boolean; active: boolean }
>();
const emit = defineEmits<{ choose: [choice: Choice]; pending: [picking: Picking] }>();

const root = useTemplateRef('root');
const taken = computed(() => {
  if (event?.type === 'wear') return event.charm;
  return event?.type === 'add' || event?.type === 'hone' ? event.card : null;
});
/** An offer stays on the table while one of its three is being taken. */
const shown = computed(() => (taken.value ? before : view));
const moment = computed(() => `${shown.value.phase} ${shown.value.deck.length} ${shown.value.bouts.length}`);
const picking = usePending<Picking>({
  saved: () => pickingFrom(pending, view),
  untouched: () => NOTHING_PICKED,
  moment: () => moment.value,
  keep: (changed) => emit('pending', changed),
});

const pointedAt = shallowRef<RunCard | CharmId | null>(null);
watch(moment, () => (pointedAt.value = null));
const picked = computed(() => {
  const { offer } = view;
  const [place] = picking.value;
  return offer && place !== null ? (offer.kind === 'charm' ? offer.charms : offer.cards)[place] : null;
});
const parting = computed(() => {
  if (!active || !picked.value) return null;
  if (view.offer?.kind === 'card') return 'card';
  return view.offer?.kind === 'charm' && view.charms.length === view.limits.charms ? 'charm' : null;
});

function partWith(leaving: string | null): void {
  picking.value = [picking.value[0], leaving];
  const choice = choiceOf(view, picking.value);
  if (choice) guide(`${describeChoice(choice)} ${t('gauntlet.guide.confirm')}`);
}

useFocusAt(root, () => (active ? `${moment.value} ${picking.value[0]}` : null));
useArrowKeys(root);
</script>

<template>
  <RoadCloth class="grid place-content-center h-full" :rank="view.rank">
    <div ref="root" class="bands grid gap-2">
      <div class="top grid items-center gap-2">
        <div class="flex items-center gap-1">
          <RankCrest width="4.6rem" :rank="view.rank" />
          <p class="rank grid text-heading">{{ rankName(view.rank) }}<LifeRow :view /></p>
        </div>
        <RoadMap :view :unrolling="event?.type === 'laid'" />
        <slot name="tools" />
      </div>

      <EndingScene v-if="view.phase === 'over'" :view :arriving="event?.type === 'finished'">
        <slot name="after-game" />
      </EndingScene>
      <OfferScene
        v-else-if="shown.offer"
        v-model:picking="picking"
        :view="shown"
        :offer="shown.offer"
        :taken
        :dealing="event?.type === 'offered'"
        :playable
        :active
        @choose="emit('choose', $event)"
        @eye="pointedAt = $event"
      />
      <div v-else-if="view.fork" :key="view.bouts.length" class="fork relative grid rises-in">
        <StopPanel
          v-for="way in [0, 1] as const"
          :key="way"
          :stop="view.fork[way]"
          :way
          :view
          :playable
          :active
          @sit="emit('choose', { type: 'sit', way })"
        />
        <span class="or absolute-center text-heading" aria-hidden="true">{{ t('gauntlet.road.or') }}</span>
      </div>
      <div v-else-if="view.deck.length === 0" class="setting-out grid place-content-center justify-items-center gap-2">
        <RankCrest width="10rem" :rank="view.rank" />
        <h2>{{ roadName(view.rank) }}</h2>
        <p class="flavour">{{ t(`gauntlet.flavours.${view.rank}`) }}</p>
      </div>

      <RunKit
        class="kit"
        :deck="view.deck"
        :charms="view.charms"
        :limits="view.limits"
        :eyed="pointedAt ?? picked"
        :parting
        :fresh="taken"
        :leaving="picking[1]"
        @update:leaving="partWith"
      />
    </div>
  </RoadCloth>
</template>

<style scoped>
.bands {
  grid-template: 7rem 23.2rem 9.2rem / 76.5rem;
}

.top {
  grid-template-columns: auto minmax(0, 1fr) auto;
}

.rank {
  font: 700 1.2rem / 1.4 var(--font-display);
}

.life-row {
  font-size: 1.4rem;
}

.fork {
  grid-template: minmax(0, 1fr) / 1fr 1fr;
  gap: 2.2rem;
}

.or {
  font: 700 1.1rem var(--font-display);
}

.setting-out {
  font-size: 1.5rem;
  animation: rise-in var(--slow) var(--ease);

  h2 {
    font-size: var(--text-3xl);
  }
}

.kit {
  grid-row: 3;
}
</style>
