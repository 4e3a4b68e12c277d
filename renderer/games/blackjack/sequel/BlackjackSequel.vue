<script setup lang="ts">
import { computed } from 'vue';
import { call } from '@renderer/api/client';
import { t } from '@renderer/i18n';
import RecordNote from '@renderer/pieces/RecordNote.vue';
import { usePlayerReply } from '@renderer/state/use-reply';
import type { WayOn } from '@renderer/table/way-on';
import type { GameUpdate } from '@shared/contract/play';

const { game } = defineProps<{ game: GameUpdate<'blackjack'> }>();
const emit = defineEmits<{ lead: [way: WayOn] }>();
const { value: statistics } = usePlayerReply(() => call('stats.get'));

const record = computed(() => {
  const totals = statistics.value?.results.find(({ kind, opponent }) => kind === 'blackjack' && opponent === null);
  if (!totals || totals.bestStreak === 0) return null;
  const { streak, bestStreak } = totals;
  const isNew = game.mode !== 'practice' && !game.assisted && streak === bestStreak;
  const kind = isNew ? 'best' : streak > 0 ? 'chasing' : 'standing';
  return { isNew, text: t(`blackjack.sequel.${kind}`, { streak, best: bestStreak }, bestStreak) };
});

emit('lead', {});
</script>

<template>
  <RecordNote v-if="record" v-bind="record" />
</template>
