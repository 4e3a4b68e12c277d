<script setup lang="ts">
import { whenever } from '@vueuse/core';
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import IconNext from '~icons/lucide/arrow-right';
import IconRight from '~icons/lucide/check';
import IconPrize from '~icons/lucide/gift';
import IconRetry from '~icons/lucide/rotate-ccw';
import IconWrong from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import LineControls from '@renderer/play/LineControls.vue';
import { useAnswer } from '@renderer/play/use-answer';
import { useLine } from '@renderer/play/use-line';
import { attempt } from '@renderer/state';
import { announce, useGuide } from '@renderer/ui/announce';
import { useReadTable } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { chapterOf, chapterReward, nextLesson, tableOf, type Lesson } from '@shared/battle/lessons/lessons';
import type { BattleMove, FieldMove } from '@shared/battle/rules/model';
import type { BattleGame } from '@shared/battle/rules/rules';
import { view as viewOf } from '@shared/battle/rules/view';
import type { ReplyOf } from '@shared/contract';
import BattleBoard from '../../board/BattleBoard.vue';
import TeachingNote from '../../board/common/TeachingNote.vue';
import { presenter } from '../../board/presenter';
import CampaignNews from '../../campaign/collection/CampaignNews.vue';
import { rewardOf } from '../../campaign/collection/rewards';
import RewardDialog from './RewardDialog.vue';
import { describeChances } from './verdict-words';

const { lesson, campaign } = defineProps<{ lesson: Lesson; campaign: Campaign }>();
const emit = defineEmits<{ judged: [campaign: Campaign] }>();

const chapter = chapterOf(lesson);
const start = viewOf(tableOf(lesson), 'me', false);
const words = (part: string): string => t(`lessons.list.${lesson.id}.${part}`);

const { verdict, judging, tries, answer, retry } = useAnswer((move: FieldMove) =>
  attempt('lesson.answer', { lessonId: lesson.id, move }),
);
/** The verdict waits for the move to be played out. */
const told = shallowRef<ReplyOf<'lesson.answer'> | null>(null);
const line = useLine<BattleGame>(() => verdict.value?.frames ?? [], presenter);
const board = computed(() => line.board.value ?? { view: start, before: start, event: null, busy: judging.value });

const reward = computed(() => rewardOf(campaign, chapterReward(chapter)));
const rewardIsSeen = ref(reward.value.state !== 'ahead');
const rewardIsShown = ref(false);
const onward = computed(() => {
  const next = nextLesson(campaign, lesson);
  // Back should lead to the chapters, and not through every lesson.
  return {
    label: t(next ? 'lessons.next' : 'lessons.all'),
    to: { path: next ? `/lessons/${next.id}` : '/lessons', replace: true },
  };
});
const main = useTemplateRef('main');

async function onMove(move: BattleMove): Promise<void> {
  if ((move.type === 'attack' || move.type === 'call') && (await answer(move))) line.play();
}

watch(tries, () => (told.value = null));

whenever(
  () => !told.value && line.caption.value !== '' && verdict.value,
  async (given) => {
    told.value = given;
    emit('judged', given.campaign);
    const [title, text] = given.correct ? [t('lessons.right'), words('why')] : [t('lessons.wrong'), words('hint')];
    announce(`${title}. ${describeChances(given.chances)} ${text}`);
    await nextTick();
    main.value?.focus();
  },
);

function showReward(): void {
  rewardIsSeen.value = rewardIsShown.value = true;
}

useReadTable(() => presenter.describeTable(board.value.view));
useGuide(() =>
  verdict.value ? null : [words('question'), presenter.describeTable(start), presenter.describeTurn(start)].join(' '),
);
</script>

<template>
  <div class="board-and-strip" data-testid="lesson" :aria-busy="judging">
    <div class="board-room">
      <BattleBoard
        :key="tries"
        v-bind="board"
        :advice="null"
        :purpose="verdict ? 'watch' : 'puzzle'"
        :quiz="chapter.unaided"
        @move="onMove"
      >
        <template #note>
          <TeachingNote
            v-if="told"
            :eyebrow="words('title')"
            :title="t(told.correct ? 'lessons.right' : 'lessons.wrong')"
            :icon="told.correct ? IconRight : IconWrong"
            data-testid="verdict"
          >
            <p>
              <strong>{{ describeChances(told.chances) }}</strong>
            </p>
            <p>{{ words(told.correct ? 'why' : 'hint') }}</p>
          </TeachingNote>
          <TeachingNote v-else :eyebrow="t('lessons.task')" :title="words('title')">
            <p>{{ words('question') }}</p>
          </TeachingNote>
        </template>
      </BattleBoard>
    </div>
    <div class="strip button-bar flex items-center justify-end gap-2">
      <LineControls v-if="verdict" class="flex-1" :line :opening="t('lessons.follows')" />
      <UiButton v-if="told?.correct" :icon="IconRetry" hotkey="y" @click="retry">{{ t('lessons.retry') }}</UiButton>
      <UiButton v-else-if="told || !verdict" :icon="IconNext" hotkey="n" :to="onward.to">{{
        t('lessons.later')
      }}</UiButton>
      <template v-if="told">
        <UiButton v-if="!told.correct" ref="main" variant="primary" :icon="IconRetry" hotkey="y" @click="retry">
          {{ t('lessons.retry') }}
        </UiButton>
        <UiButton
          v-else-if="reward.state !== 'ahead' && !rewardIsSeen"
          ref="main"
          variant="primary"
          :icon="IconPrize"
          hotkey="n"
          @click="showReward"
        >
          {{ t('lessons.claim') }}
        </UiButton>
        <UiButton v-else ref="main" variant="primary" :icon="IconNext" hotkey="n" :to="onward.to">{{
          onward.label
        }}</UiButton>
      </template>
    </div>
    <CampaignNews v-if="!verdict" :campaign />
    <RewardDialog
      v-if="rewardIsShown"
      :title="t('lessons.finished', { chapter: t(`lessons.chapters.${chapter.id}`) })"
      :reward
      @close="rewardIsShown = false"
    >
      <UiButton :to="{ path: '/ladder', replace: true }">{{ t('battle.links.rivals') }}</UiButton>
      <UiButton variant="primary" :icon="IconNext" :to="onward.to" data-autofocus>{{ onward.label }}</UiButton>
    </RewardDialog>
  </div>
</template>

<style scoped>
.strip {
  padding: 0 var(--space-4);
}
</style>
