<script setup lang="ts">
import { computed } from 'vue';
import IconHarder from '~icons/lucide/chevrons-up';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import type { WayOn } from '@renderer/play/manifest';
import { call, usePlayerReply } from '@renderer/state';
import RecordNote from '@renderer/ui/RecordNote.vue';
import type { GameUpdate } from '@shared/contract/play';
import { LEVELS } from '@shared/core/terms';
import { personalBest } from '../statistics/scores';

const { game } = defineProps<{ game: GameUpdate<'yahtzee'> }>();
const emit = defineEmits<{ lead: [way: WayOn] }>();
const launch = useLaunchStore();
const { value: statistics } = usePlayerReply(() => call('stats.get'));

const counts = game.mode !== 'practice' && !game.view.abandoned;
const record = computed(
  () =>
    statistics.value &&
    personalBest(statistics.value.variants.classic.tallies.yahtzee, counts ? game.view.cards.me.total : null),
);

const level = counts && game.outcome === 'win' && LEVELS.at(LEVELS.indexOf(game.view.level) + 1);
const harder = level && {
  label: t('yahtzee.after.harder'),
  detail: t(`common.levels.${level}`),
  icon: IconHarder,
  go: (): Promise<void> => launch.start({ kind: 'yahtzee', mode: 'regular', level }),
};
emit('lead', harder ? { next: harder } : {});
</script>

<template>
  <RecordNote
    v-if="record"
    :text="t(`yahtzee.after.best.${record.kind}`, { ...record })"
    :is-new="record.kind !== 'standing'"
  />
</template>
