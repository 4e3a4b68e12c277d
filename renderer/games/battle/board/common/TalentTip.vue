<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import { t } from '@renderer/i18n';
import { useHotkey } from '@renderer/ui/hotkeys';
import TalentSign from '../../cards/faces/TalentSign.vue';
import { talentsOf, type ShownCard } from '../../cards/faces/card-look';
import { signName, talentSentence } from '../../cards/faces/card-text';

const { card } = defineProps<{ card: ShownCard }>();
const emit = defineEmits<{ close: [] }>();

const signs = computed(() => talentsOf(card));
const tip = useTemplateRef('tip');
onMounted(() => tip.value?.showPopover());
useHotkey('Escape', () => emit('close'), { label: () => t('rules.putAway') });
</script>

<template>
  <span ref="tip" popover="manual" class="talent-tip table-plate rounded grid gap-2 pointer-events-none night">
    <span v-for="(sign, at) in signs" :key="at">
      <b class="flex gap-2 items-center text-heading number">
        <TalentSign :talent="sign.talent" :spent="sign.spent" />{{ signName(sign) }}
      </b>
      <template v-if="sign.talent !== signs[at - 1]?.talent">{{ talentSentence(sign.talent) }}</template>
    </span>
  </span>
</template>

<style scoped>
/* Beside the card's middle, where it hides no blade or shield of its neighbour. It waits, so as not to flicker past. */
.talent-tip {
  inset: auto;
  width: 13rem;
  margin: 0.5rem;
  padding: 0.35rem 0.55rem;
  box-shadow: var(--shadow);
  color: var(--text);
  font: var(--text-xs) / 1.25 var(--font-body);
  text-align: start;
  position-area: right;
  position-try-fallbacks: flip-inline;
  animation: fade-in var(--quick) 300ms backwards;
}

.talent-tip:has(> :nth-child(5)) {
  grid-template-columns: 1fr 1fr;
  width: 26rem;
}

b {
  font-size: var(--text-md);
}

.talent-sign {
  width: 1.4rem;
}
</style>
