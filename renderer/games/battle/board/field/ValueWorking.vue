<script setup lang="ts">
import { computed } from 'vue';
import IconGives from '~icons/lucide/arrow-right';
import IconDice from '~icons/lucide/dices';
import IconEqual from '~icons/lucide/equal';
import IconMarks from '~icons/lucide/diff';
import IconShield from '~icons/lucide/shield';
import IconSword from '~icons/lucide/sword';
import type { CardType } from '@shared/battle/content/card';
import { PREY } from '@shared/battle/effects/table-rules';
import type { Side } from '@shared/core/terms';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import TypeChain from '../../cards/effects/TypeChain.vue';
import { signed, sourceName, valueText } from '../../cards/effects/words';
import { linesOf, valuesOf, type Meeting } from '../../cards/effects/working';

/** How one side's value comes about, line by line. `type` is that of its card. */
const { meeting, side } = defineProps<{ meeting: Meeting; side: Side; type: CardType }>();

const lines = computed(() => linesOf(meeting)[side]);
const values = computed(() => valuesOf(meeting, side));
</script>

<template>
  <span v-if="lines.length > 0 && values" class="value-working table-plate grid rounded nowrap" :class="side">
    <span v-if="!lines[0].ruling" class="sum justify-center text-heading number">
      <component :is="side === meeting.by ? IconSword : IconShield" />{{ values.printed }}<IconGives />{{
        valueText(values.total)
      }}
    </span>
    <span v-for="({ source, amount, ruling }, at) in lines" :key="at" class="line" :style="{ '--index': at }">
      <TypeChain v-if="source === 'elements'" :types="[type, PREY[type]]" />
      <IconMarks v-else-if="source === 'marks'" class="source" />
      <SourcePicture v-else class="source" :source />
      <span class="name">{{ sourceName(source) }}</span>
      <span v-if="!ruling" class="ml-auto text-accent number">{{ signed(amount) }}</span>
      <IconEqual v-else-if="ruling === 'equal'" class="ml-auto text-accent" />
      <IconDice v-else class="ml-auto text-accent" />
    </span>
  </span>
</template>

<style scoped>
.value-working {
  padding: 0.15rem 0.35rem;
  box-shadow: var(--shadow);
  color: var(--text);
  font: 600 0.95em / 1.45 var(--font-number);
  pointer-events: none;
}

.sum,
.line {
  display: flex;
  gap: 0.25em;
  align-items: center;
}

.sum {
  font-size: 1.2em;
  line-height: 1.2;
}

.sum svg {
  width: 0.8em;
  height: 0.8em;
}

.source {
  width: 1.4em;
}

.type-chain {
  font-size: 0.85em;
}
</style>
