<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { WayOn } from '@renderer/play/manifest';
import { call, usePlayerReply } from '@renderer/state';
import RecordNote from '@renderer/ui/RecordNote.vue';
import type { GameUpdate } from '@shared/contract/play';

const { game } = defineProps<{ game: GameUpdate<'blackjack'> }>();
const emit = defineEmits<{ lead: [way: WayOn] }>();
const { value: statistics } = usePlayerReply(() => call('stats.get'));

const record = computed(() => {
  const table = statistics.value?.variants[game.variant];
  const totals = table?.results.find(({ kind, opponent }) => kind === 'blackjack' && opponent === null);
  if (!totals || totals.bestStreak === 0) return null;
  const { streak, bestStreak } = totals;
  const isNew = game.mode !== 'practice' && !game.assisted && game.outcome === 'win' && streak === bestStreak;
  const kind = isNew ? 'best' : streak > 0 ? 'chasing' : 'standing';
  return { isNew, text: t(`blackjack.after.${kind}`, { streak, best: bestStreak }, bestStreak) };
});

emit('lead', {});
</script>

<template>
  <RecordNote v-if="record" v-bind="record" />
</template>
