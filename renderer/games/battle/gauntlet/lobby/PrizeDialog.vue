<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import IconKept from '~icons/lucide/check';
import { formatList, t } from '@renderer/i18n';
import { attempt } from '@renderer/state';
import { announce } from '@renderer/ui/announce';
import { confirmLoss } from '@renderer/ui/confirm';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { OpenPrize } from '@shared/battle/campaign/gauntlet-progress';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { PRIZE_CARDS } from '@shared/battle/gauntlet/limits';
import TableCard from '../../board/common/TableCard.vue';
import SpotlightRays from '../../board/exchange/SpotlightRays.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { cardName, spokenCard } from '../../cards/faces/card-text';

const { prize } = defineProps<{ prize: OpenPrize }>();
const emit = defineEmits<{ close: [] }>();

const WIDEST_ROW = 5;

const cards = prize.lacked
  .map(cardById)
  .sort(byStrength)
  .map(({ id }) => id);
const most = Math.min(PRIZE_CARDS, cards.length);
/** The strongest, until the player says otherwise. */
const chosen = shallowRef(cards.slice(0, most));
const asking = ref(false);
const arrival = ref<string | null>(null);
const shown = computed(() => (arrival.value ? chosen.value : cards));
const columns = computed(() => Math.ceil(shown.value.length / Math.ceil(shown.value.length / WIDEST_ROW)));

function toggle(card: CardId): void {
  const others = chosen.value.filter((id) => id !== card);
  chosen.value = others.length < chosen.value.length ? others : [card, ...others].slice(0, most);
  playSound('select');
  if (chosen.value.length > 0) announce(t('gauntlet.prize.chosen', { cards: formatList(chosen.value.map(cardName)) }));
}

async function keep(): Promise<void> {
  const count = chosen.value.length;
  if (count < most && !(await confirmLoss('gauntlet.prize.fewer', { count, most }))) return;
  asking.value = true;
  const result = await attempt('gauntlet.claim', { clearing: prize.clearing, cards: chosen.value });
  asking.value = false;
  if (!result.ok || count === 0) return emit('close');
  arrival.value = t(
    `gauntlet.prize.${result.value.frozen ? 'waiting' : 'arrived'}`,
    { cards: formatList(chosen.value.map(cardName)) },
    count,
  );
  playSound('exchange');
  announce(arrival.value);
}
</script>

<template>
  <UiDialog
    open
    size="lg"
    :title="t('gauntlet.prize.title')"
    :description="arrival ?? t('gauntlet.prize.text', { count: most }, most)"
    @update:open="emit('close')"
  >
    <div
      class="cards felt relative grid justify-center rounded-lg"
      :class="{ few: shown.length <= PRIZE_CARDS }"
      :style="{ '--columns': columns }"
    >
      <SpotlightRays v-if="arrival" arriving />
      <TableCard
        v-for="card in shown"
        :key="card"
        :label="spokenCard(card)"
        :playable="!arrival"
        :disabled="false"
        :chosen="chosen.includes(card)"
        @click="arrival || asking || toggle(card)"
      >
        <BattleCard :card decorative />
        <IconKept v-if="!arrival && chosen.includes(card)" class="tick" />
      </TableCard>
    </div>
    <template #actions>
      <UiButton v-if="!arrival" variant="ghost" @click="emit('close')">{{ t('gauntlet.prize.later') }}</UiButton>
      <UiButton variant="primary" hotkey="c" data-autofocus :busy="asking" @click="arrival ? emit('close') : keep()">
        {{ arrival ? t('common.continue') : t('gauntlet.prize.keep', { count: chosen.length }, chosen.length) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.cards {
  --light-top: 50%;
  --light-size: 48rem;
  --wait: 0s;
  grid-template-columns: repeat(var(--columns), auto);
  gap: var(--space-4) var(--space-3);
  padding: var(--space-5) var(--space-3);
  overflow: clip;
}

.table-card {
  position: relative;
  width: 8.4rem;
  outline-offset: 0.3rem;
}

.few .table-card {
  width: 13rem;
}

.chosen {
  box-shadow:
    0 0 0 0.22rem var(--brass-light),
    var(--glow);
}

.tick {
  position: absolute;
  top: 30%;
  right: -0.5rem;
  padding: 0.2rem;
  border-radius: 50%;
  background: var(--brass-light);
  color: var(--on-brass);
  font-size: 1.7rem;
}
</style>
