<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { kitWith } from '@shared/battle/gauntlet/deck';
import { isStop, type Choice, type Way } from '@shared/battle/gauntlet/model';
import { useArrowKeys, useFocusAt } from '../../board/common/use-focus';
import RoadCloth from '../road/RoadCloth.vue';
import RunKit from '../road/RunKit.vue';
import ActTitle from './ActTitle.vue';
import EndingScene from './EndingScene.vue';
import { offeredIn } from './narration';
import OfferScene from './OfferScene.vue';
import { dealDuration, isDeal, opensAct } from './pacing';
import type { Picking } from './picking';
import RoadHeader from './RoadHeader.vue';
import StopPanel from './StopPanel.vue';
import TablePanel from './TablePanel.vue';
import { useDealing } from './use-dealing';

/** A run between its battles. */
const { view, before, event, pending, playable, active } = defineProps<
  Pick<BoardProps<'gauntlet'>, 'view' | 'before' | 'event' | 'pending'> & { playable: boolean; active: boolean }
>();
const emit = defineEmits<{ choose: [choice: Choice]; pending: [picking: Picking]; overview: [] }>();

const root = useTemplateRef('root');
const made = computed(() => (isDeal(event) ? event : null));
/** An offer stays on the table while its deal is shown. */
const shown = computed(() => (made.value ? before : view));
const moment = computed(() => {
  const { phase, step, deck, charms, coins, bouts } = shown.value;
  return [phase, step, deck.length, charms, coins, bouts.length].join();
});
const offered = computed(() => offeredIn(shown.value));
const { dealing, pick, toggle } = useDealing({
  view: () => offered.value,
  made: () => made.value,
  pending: () => pending,
  moment: () => moment.value,
  playable: () => playable,
  active: () => active,
  keep: (picking) => emit('pending', picking),
  send: (deal) => emit('choose', deal),
});
const actBegins = computed(() => event?.type === 'laid' || (!!made.value && opensAct({ before, view })));

const pointedAt = ref<string | null>(null);
watch(moment, () => (pointedAt.value = null));

/** The deck waits for a talent to arrive from the altar. */
const held = computed(() => (made.value?.type === 'sacrifice' ? before : view));
/** How the deck and the charms take part in the offer. */
const kitInDeal = computed(() => {
  if (!dealing.value) return {};
  const { view: offering, picking, after, isMade, choosable, keys, next } = dealing.value;
  if (isMade) return { fresh: held.value === view ? [...picking, ...offering.offer.charms] : [] };
  const { cards, charms } = offering.offer;
  const ware = pointedAt.value ?? picking[0];
  const charm = charms.find((id) => id === ware);
  const lent = charm && { ...view, charms: [...view.charms.filter((id) => id !== picking[2]), charm] };
  const thinned =
    offering.offer.kind === 'card' ? { ...view, deck: view.deck.filter(({ id }) => id !== picking[1]) } : null;
  return {
    eyed: charm ?? cards.find(({ id }) => id === ware),
    preview: lent ?? after ?? thinned,
    ...(playable && { choosable, chosen: picking, keys, next }),
  };
});

useFocusAt(root, () => (active ? `${moment.value} ${dealing.value?.next}` : null));
useArrowKeys(root);
</script>

<template>
  <RoadCloth class="road-board grid place-content-center h-full" :rank="view.rank">
    <div ref="root" class="bands grid gap-2">
      <RoadHeader :view :unrolling="actBegins" :playable @overview="emit('overview')"><slot name="tools" /></RoadHeader>

      <EndingScene v-if="view.phase === 'over'" :view :arriving="event?.type === 'finished'">
        <slot name="after-game" />
      </EndingScene>
      <OfferScene
        v-else-if="dealing"
        class="stage"
        :view="shown"
        :dealing
        :arriving="event?.type === 'offered'"
        :playable
        :active
        @choose="emit('choose', $event)"
        @pick="pick"
        @toggle="toggle"
        @eye="pointedAt = $event"
      />
      <div v-else-if="view.fork" :key="moment" class="stage fork relative grid rises-in">
        <template v-for="(place, at) in view.fork" :key="at">
          <StopPanel
            v-if="isStop(place)"
            :stop="place.stop"
            :refused="place.stop === 'altar' && view.deck.length <= kitWith(view.charms).handSize"
            :way="at as Way"
            :playable
            :active
            @sit="emit('choose', { type: 'sit', way: at as Way })"
          />
          <TablePanel
            v-else
            :table="place"
            :way="at as Way"
            :view
            :playable
            :active
            @sit="emit('choose', { type: 'sit', way: at as Way })"
          />
        </template>
        <span v-if="view.fork.length > 1" class="or absolute-center text-heading" aria-hidden="true">
          {{ t('gauntlet.road.or') }}
        </span>
      </div>
      <ActTitle v-if="actBegins" class="stage" :view :delay="made ? dealDuration(made) : 0" />

      <RunKit
        v-if="view.phase !== 'over'"
        class="kit"
        :deck="held.deck"
        :charms="view.charms"
        :coins="view.coins"
        :limits="view.limits"
        :focusable="playable"
        v-bind="kitInDeal"
        @pick="pick"
      />
    </div>
  </RoadCloth>
</template>

<style scoped>
.bands {
  grid-template: 5.4rem 24rem 10rem / 76.5rem;
}

.stage {
  grid-area: 2 / 1;
}

.fork {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 2.2rem;
}

.or {
  font: 700 1.1rem var(--font-display);
}

.kit {
  grid-row: 3;
}
</style>
