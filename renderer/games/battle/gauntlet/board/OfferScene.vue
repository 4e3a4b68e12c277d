<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { confirmLoss } from '@renderer/ui/confirm';
import UiButton from '@renderer/ui/UiButton.vue';
import type { ValuePlace } from '@shared/battle/gauntlet/limits';
import type { Deal, RunView } from '@shared/battle/gauntlet/model';
import StopGround from '../road/StopGround.vue';
import AltarScene from './AltarScene.vue';
import { promptOf, titleOf } from './deal-words';
import EncounterScene from './EncounterScene.vue';
import ForgeScene from './ForgeScene.vue';
import { pickOf } from './narration';
import OfferShelf from './OfferShelf.vue';
import { partsOf } from './picking';
import type { Dealing } from './use-dealing';

/** Any offer: what is asked and the buttons that answer it, over the offer's own scene. */
const { view, dealing } = defineProps<{
  view: RunView;
  dealing: Dealing;
  arriving: boolean;
  playable: boolean;
  active: boolean;
}>();
const emit = defineEmits<{
  choose: [deal: Deal];
  pick: [id: string];
  toggle: [value: ValuePlace];
  eye: [ware: string | null];
}>();

const kind = computed(() => dealing.view.offer.kind);
const stop = computed(() => {
  if (kind.value === 'honing') return 'forge';
  return kind.value === 'market' || kind.value === 'altar' || kind.value === 'encounter' ? kind.value : null;
});
const isReward = computed(() => view.phase === 'reward');
const needsConfirming = computed(() => partsOf(dealing.view, dealing.picking).join() !== 'ware');

/** Only what costs nothing is a loss to leave behind. */
async function decline(): Promise<void> {
  const isFree = isReward.value || kind.value === 'honing';
  if (!isFree || (await confirmLoss('gauntlet.declining'))) emit('choose', { type: 'decline' });
}
</script>

<template>
  <StopGround class="offer-scene grid gap-2" :stop :data-offer="kind">
    <header class="flex items-center gap-3">
      <h2 class="nowrap">{{ titleOf(dealing.view, isReward) }}</h2>
      <p class="flex-1" :class="{ 'text-bad': dealing.isRefused }" data-testid="prompt">
        {{ kind === 'draft' ? pickOf(view) : promptOf(dealing.view, dealing.picking) }}
      </p>
      <template v-if="playable && kind !== 'draft'">
        <UiButton hotkey="n" :busy="!active" :data-next="dealing.next === 'leave' || undefined" @click="decline">
          {{ t(`gauntlet.offer.${isReward ? 'decline' : 'leave'}`) }}
        </UiButton>
        <UiButton
          v-if="needsConfirming"
          variant="primary"
          hotkey="c"
          :busy="!active || !dealing.deal"
          :data-next="dealing.next === 'confirm' || undefined"
          @click="dealing.deal && emit('choose', dealing.deal)"
        >
          {{ t(`gauntlet.offer.confirm.${stop && stop !== 'market' ? stop : 'ware'}`) }}
        </UiButton>
      </template>
    </header>
    <AltarScene v-if="kind === 'altar'" :dealing />
    <ForgeScene v-else-if="kind === 'honing'" :dealing :active @toggle="emit('toggle', $event)" />
    <EncounterScene v-else-if="kind === 'encounter'" :dealing :playable />
    <OfferShelf v-else :dealing :arriving :playable :active @pick="emit('pick', $event)" @eye="emit('eye', $event)" />
  </StopGround>
</template>

<style scoped>
.offer-scene {
  grid-template: 2.8rem minmax(0, 1fr) / minmax(0, 1fr);

  &.lit {
    padding: 0.9rem var(--space-4) 0.6rem;
  }
}

h2 {
  font-size: 1.8rem;
}

p {
  font: 600 1.15rem / 1.15 var(--font-number);
}
</style>
