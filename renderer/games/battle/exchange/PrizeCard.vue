<script setup lang="ts">
import IconOwned from '~icons/lucide/check';
import IconHome from '~icons/lucide/house';
import IconNew from '~icons/lucide/sparkles';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import BattleCard from '../cards/BattleCard.vue';
import { spokenCard } from '../cards/card-text';
import TableCard from '../parts/TableCard.vue';
import type { Prize } from './prizes';

defineProps<{ prize: Prize; playable: boolean; chosen: boolean; hotkey: string | undefined }>();

const MARKS = {
  new: { tone: 'brass', icon: IconNew },
  owned: { tone: 'neutral', icon: IconOwned },
  home: { tone: 'good', icon: IconHome },
} as const;
</script>

<template>
  <TableCard
    class="prize-card"
    :class="prize.mark"
    :label="`${spokenCard(prize.card)} ${t(`battle.exchange.marks.${prize.mark}`)}.`"
    :playable="playable"
    :disabled="prize.mark !== 'new'"
    :chosen="prize.mark === 'new' ? chosen : null"
    :hotkey
  >
    <BattleCard class="card" :card="prize.card" decorative />
    <kbd v-if="hotkey" class="table-key">{{ hotkey }}</kbd>
    <UiBadge class="mark" v-bind="MARKS[prize.mark]">{{ t(`battle.exchange.marks.${prize.mark}`) }}</UiBadge>
  </TableCard>
</template>

<style scoped>
.prize-card {
  position: relative;
  width: var(--width);
  animation: rise-in var(--smooth) calc(var(--index) * 40ms * var(--motion)) var(--ease) backwards;
  transition: transform var(--smooth) var(--ease);
}

.card {
  box-shadow: var(--shadow);
}

.owned .card {
  --shrunk: 0.92;
  opacity: 0.55;
  scale: var(--shrunk);
}

button.new:hover {
  transform: translateY(-0.25rem);
}

button.new.chosen {
  box-shadow:
    0 0 0 0.25rem var(--brass-light),
    var(--glow);
  transform: translateY(-0.5rem) scale(1.03);
}

.mark {
  position: absolute;
  top: calc(100% + 0.2rem);
  left: 50%;
  translate: -50%;
}
</style>
