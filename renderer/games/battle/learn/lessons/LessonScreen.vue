<script setup lang="ts">
import { computed } from 'vue';
import IconSolved from '~icons/lucide/check';
import IconLesson from '~icons/lucide/graduation-cap';
import { t } from '@renderer/i18n';
import TableFrame from '@renderer/play/TableFrame.vue';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import EmptyState from '@renderer/ui/EmptyState.vue';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { chapterOf, isSolved, lessonById } from '@shared/battle/lessons/lessons';
import { useCollection } from '../../campaign/collection/use-collection';
import LessonTable from './LessonTable.vue';

const { lessonId } = defineProps<{ lessonId: string }>();

const reply = useCollection();
const { value: collection } = reply;
const lesson = computed(() => lessonById(lessonId));
const place = computed(() => {
  if (!lesson.value) return '';
  const { id, lessons } = chapterOf(lesson.value);
  const at = lessons.indexOf(lesson.value) + 1;
  return t('lessons.place', { chapter: t(`lessons.chapters.${id}`), at, count: lessons.length });
});

function keep(campaign: Campaign): void {
  collection.value &&= { ...collection.value, campaign };
}
</script>

<template>
  <TableFrame
    :title="lesson ? t(`lessons.list.${lesson.id}.title`) : t('lessons.title')"
    :subtitle="place"
    back="/lessons"
  >
    <template #marks>
      <UiBadge v-if="lesson && collection && isSolved(collection.campaign, lesson)" tone="good" :icon="IconSolved">
        {{ t('lessons.solved') }}
      </UiBadge>
    </template>
    <WhenLoaded v-if="lesson" v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <LessonTable :key="lesson.id" :lesson :campaign="value.campaign" @judged="keep" />
    </WhenLoaded>
    <EmptyState v-else :icon="IconLesson" :title="t('ui.refusals.not-found')" />
  </TableFrame>
</template>
