<script setup lang="ts">
import { computed, watch } from 'vue';
import { t } from '@renderer/i18n';
import { guide } from '@renderer/ui/announce';
import type { BattleView, LegalAttack } from '@shared/battle/rules/model';
import { cardName, rivalName } from '../cards/faces/card-text';
import TeachingNote from './common/TeachingNote.vue';

const { view, placed, tried } = defineProps<{
  view: BattleView;
  /** All three lanes are filled. */
  placed: boolean;
  /** The attack that was just held back. */
  tried: LegalAttack | null;
}>();

/** By the number of clashes so far: every first battle has the same four. */
const STORY = ['watch', 'strike', 'turns', 'finish', 'won'];

function momentNow(): string {
  if (!view.rows.me) return placed ? 'confirm' : 'pick';
  if (!tried) return STORY[Math.min(view.clashes.length, STORY.length - 1)];
  if (tried.defend === null) return 'guess';
  return tried.attack === tried.defend ? 'equal' : 'weaker';
}

const note = computed(() => {
  const last = view.clashes.at(-1);
  const { attack, defend } = tried ?? last ?? {};
  const blanks = { attack, defend, card: last && cardName(last.attacker), rival: rivalName(view.setup.rivalId) };
  const [title, text] = ['title', 'text'].map((part) => t(`first.notes.${momentNow()}.${part}`, blanks));
  return { title, text };
});

watch([() => note.value.text, () => tried], () => guide(`${note.value.title}. ${note.value.text}`), {
  immediate: true,
  flush: 'post',
});
</script>

<template>
  <TeachingNote :key="note.text" :eyebrow="t('first.title')" :title="note.title" data-testid="note">
    <p>{{ note.text }}</p>
  </TeachingNote>
</template>
