<script setup lang="ts">
import { computed } from 'vue';
import IconWeaker from '~icons/lucide/arrow-down';
import IconStronger from '~icons/lucide/arrow-up';
import IconBest from '~icons/lucide/chevrons-up';
import IconEqual from '~icons/lucide/equal';
import IconGift from '~icons/lucide/gift';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import { strengthOf } from '@shared/battle/content/card';
import type { BattleView } from '@shared/battle/rules/model';
import BattleCard from '../../cards/faces/BattleCard.vue';
import TableCard from '../common/TableCard.vue';
import type { Prize } from './prizes';
import { spokenPrize } from './words';

const { prize, view } = defineProps<{
  prize: Prize;
  view: BattleView;
  playable: boolean;
  chosen: boolean;
  hotkey: string | undefined;
}>();

/** Cards of one tier are equally strong, so a lane that a card would improve says more than its strength. */
const mark = computed(() => {
  const { card, bestIn, above, below } = prize;
  if (bestIn.length > 0) {
    const text = t(`exchange.marks.${bestIn.length > 1 ? 'lanes' : bestIn[0]}`, { count: bestIn.length });
    return { tone: 'brass', icon: IconBest, text } as const;
  }
  const text = t('collection.strength', { strength: strengthOf(card) });
  if (above > below) return { tone: 'good', icon: IconStronger, text } as const;
  return { tone: 'neutral', icon: above < below ? IconWeaker : IconEqual, text } as const;
});
</script>

<template>
  <TableCard class="prize-card" :label="spokenPrize(prize, view)" :playable :disabled="false" :chosen :hotkey>
    <BattleCard class="card" :card="prize.card" decorative />
    <kbd v-if="hotkey" class="table-key">{{ hotkey }}</kbd>
    <span v-if="prize.isGift" class="gift"><IconGift /></span>
    <UiBadge class="mark" :tone="mark.tone" :icon="mark.icon">{{ mark.text }}</UiBadge>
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

button:hover {
  transform: translateY(-0.25rem);
}

button.chosen {
  box-shadow:
    0 0 0 0.25rem var(--brass-light),
    var(--glow);
  transform: translateY(-0.3rem) scale(1.03);
}

.gift {
  position: absolute;
  top: 50%;
  right: 0;
  display: grid;
  padding: 0.25rem;
  border-radius: 50%;
  background: var(--brass);
  color: var(--on-brass);
  font-size: 0.9rem;
  translate: 35% -50%;
}

.mark {
  position: absolute;
  top: calc(100% + 0.3rem);
  left: 50%;
  font-size: min(var(--text-sm), 0.95rem);
  letter-spacing: 0.02em;
  text-transform: none;
  translate: -50%;
}
</style>
