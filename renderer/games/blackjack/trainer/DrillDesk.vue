<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import IconNext from '~icons/lucide/arrow-right';
import IconRight from '~icons/lucide/check';
import IconBack from '~icons/lucide/repeat';
import IconWrong from '~icons/lucide/x';
import { formatNumber, t } from '@renderer/i18n';
import { attempt, call, useAppStore, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import { announce, useGuide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import UiBadge from '@renderer/ui/UiBadge.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import type { Drill, DrillAnswer, DrillTurn, DrillVerdict } from '@shared/blackjack/casino/drills';
import CountEntry from './CountEntry.vue';
import CountQuestion from './CountQuestion.vue';
import HandQuestion from './HandQuestion.vue';
import { describeQuestion, explain } from './words';

const { drill } = defineProps<{ drill: Drill }>();

const app = useAppStore();
const reply = usePlayerReply(
  (request) => call('drill.next', request),
  () => ({ drill, decks: app.settings.shoe }),
);
const { value: turn } = reply;
/** While it is shown, `turn` is already the next. */
const verdict = shallowRef<DrillVerdict | null>(null);
const question = computed(() => verdict.value?.question ?? turn.value?.question);
const desk = useTemplateRef('desk');
let isJudging = false;

async function give(answer: DrillAnswer): Promise<void> {
  if (!turn.value || verdict.value || isJudging) return;
  isJudging = true;
  const result = await attempt('drill.answer', { drill, decks: app.settings.shoe, asked: turn.value.asked, answer });
  isJudging = false;
  if (!result.ok) return reply.reload();
  const { isRight } = (verdict.value = result.value.verdict);
  turn.value = result.value.next;
  playSound(isRight ? 'score' : 'bust');
  announce(`${t(isRight ? 'drills.right' : 'drills.wrong')}. ${explain(result.value.verdict)}`);
}

const factsOf = (score: DrillTurn): Record<string, string> => ({
  right: t('stats.overview.outOf', { value: formatNumber(score.right), max: formatNumber(score.asked) }),
  streak: formatNumber(score.streak),
  bestStreak: formatNumber(score.bestStreak),
  missed: formatNumber(score.missedCount),
});

/** Arrows that walk the tabs or the shoes keep the focus. */
function placeFocus(): void {
  if (document.activeElement?.matches(':is([role=tab], [type=radio]):focus-visible')) return;
  desk.value?.querySelector<HTMLElement>('.next, input, [data-move=hit]')?.focus();
}

watch([desk, verdict], placeFocus, { flush: 'post' });
useGuide(() => {
  if (verdict.value) return t('drills.spoken.next');
  return turn.value && `${turn.value.isBack ? `${t('drills.back')}. ` : ''}${describeQuestion(turn.value.question)}`;
});
</script>

<template>
  <WhenLoaded v-slot="{ value: score }" :reply :failure="t('drills.failed')">
    <div ref="desk" class="drill-desk grid flex-1 gap-4" data-testid="drill">
      <section v-if="question" class="felt rimmed casino-felt grid gap-2">
        <header class="flex items-center justify-between gap-3">
          <h2>{{ t(`drills.asks.${drill}`) }}</h2>
          <UiBadge v-if="score.isBack && !verdict" tone="brass" :icon="IconBack">{{ t('drills.back') }}</UiBadge>
        </header>
        <HandQuestion v-if="question.drill === 'strategy'" :question :verdict @answer="give" />
        <CountQuestion v-else :question :is-solved="verdict !== null" />
        <footer class="grid items-center">
          <div
            v-if="verdict"
            class="verdict sunken rises-in grid items-center gap-3"
            :class="{ right: verdict.isRight }"
            data-testid="verdict"
          >
            <component :is="verdict.isRight ? IconRight : IconWrong" aria-hidden="true" />
            <p>
              <strong>{{ t(verdict.isRight ? 'drills.right' : 'drills.wrong') }}.</strong> {{ explain(verdict) }}
            </p>
            <UiButton class="next" variant="primary" size="lg" hotkey="n" :icon="IconNext" @click="verdict = null">
              {{ t('drills.next') }}
            </UiButton>
          </div>
          <CountEntry v-else-if="drill !== 'strategy'" @answer="give" />
        </footer>
      </section>
      <UiPanel :title="t('drills.score.title')">
        <dl>
          <div v-for="(value, name) in factsOf(score)" :key="name" class="flex items-baseline justify-between gap-2">
            <dt class="remark">{{ t(`drills.score.${name}`) }}</dt>
            <dd class="number text-heading text-lg nowrap">{{ value }}</dd>
          </div>
        </dl>
        <p class="remark">{{ t(`drills.about.${drill}`) }}</p>
        <p class="remark muted">{{ t('drills.score.returning') }}</p>
      </UiPanel>
    </div>
  </WhenLoaded>
</template>

<style scoped>
.drill-desk {
  grid-template-columns: minmax(0, 1fr) 21rem;
}

section.felt {
  grid-template: auto 1fr auto / minmax(0, 1fr);
  padding: var(--space-4) var(--space-5);
}

footer {
  min-height: 6rem;
}

.verdict {
  --tone: var(--bad);
  grid-template-columns: auto 1fr auto;
  padding: var(--space-3) var(--space-4);
  border: var(--hairline) solid var(--tone);
  border-radius: var(--radius-lg);
  line-height: 1.3;
}

.verdict.right {
  --tone: var(--good);
}

.verdict > svg {
  font-size: 2rem;
}

.verdict > svg,
strong {
  color: var(--tone);
}

dl > div {
  padding: var(--space-1) 0;
  border-bottom: var(--hairline) solid var(--line);
}

.remark {
  font-size: var(--text-sm);
  line-height: 1.35;
}

p.remark {
  margin-top: var(--space-3);
}
</style>
