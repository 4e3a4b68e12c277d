<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import IconRoll from '~icons/game-icons/perspective-dice-six-faces-three';
import IconFlag from '~icons/lucide/flag';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { usePending } from '@renderer/play/use-pending';
import { tAt } from '@renderer/play/words';
import { confirm } from '@renderer/ui/confirm';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import UiButton from '@renderer/ui/UiButton.vue';
import { PLACES, REROLLS, type YahtzeeMove } from '@shared/yahtzee/model';
import { otherPlaces } from '@shared/yahtzee/scoring';
import ChoiceList from './ChoiceList.vue';
import { advisedKeeps } from './choices';
import DiceTray from './DiceTray.vue';
import GameResult from './GameResult.vue';
import OpponentCard from './OpponentCard.vue';
import ScorePlaque from './ScorePlaque.vue';
import ScoreSheet from './ScoreSheet.vue';
import { READING_MS } from './timing';
import TurnControls from './TurnControls.vue';
import { rollsLeft } from './words';

const DICE_AT_REST = [1, 2, 3, 4, 5];

const props = defineProps<BoardProps<'yahtzee'>>();
const emit = defineEmits<{ move: [move: YahtzeeMove]; pending: [kept: readonly number[]] }>();

/** Changes with every move, but not when the same moment is sent again. */
const moment = computed(() => {
  const { round, toMove, rerolls, dice, kept } = props.view;
  return [round, toMove, rerolls, dice, kept].join('/');
});
/** The player's pending choice, which starts as the dice kept last. */
const kept = usePending<readonly number[]>({
  saved: () => (props.pending && props.view.dice ? PLACES.filter((place) => props.pending?.includes(place)) : null),
  untouched: () => props.view.kept,
  moment: () => moment.value,
  keep: (places) => emit('pending', places),
});

const rolling = computed(() => (props.event?.type === 'rolled' ? otherPlaces(props.view.kept) : []));
/** Null while the dice tumble, so that nothing gives the roll away. */
const prospect = computed(() => (rolling.value.length > 0 ? null : props.view.prospect));
const plaque = computed(() => {
  const { dice, previous } = props.view;
  if (rolling.value.length > 0) return { caption: t('yahtzee.prospect.rolling'), scoring: null };
  if (dice) return { caption: t('yahtzee.prospect.now'), scoring: prospect.value };
  if (previous) return { caption: tAt(props.view, `yahtzee.prospect.scored.${previous.side}`), scoring: previous };
  return { caption: t('yahtzee.prospect.start'), scoring: null };
});
const scoring = computed(() => props.event?.type === 'scored');
/** Still the scorer's turn while a score is written in. */
const turn = computed(() => (scoring.value ? props.before : props.view));
const dice = computed(() => props.view.dice ?? props.view.previous?.dice ?? DICE_AT_REST);
const choosable = computed(() => props.purpose !== 'watch' && !props.busy && props.view.legal.includes('reroll'));
const playersTurn = computed(() => props.purpose !== 'watch' && !props.busy && props.view.toMove === 'me');
const keeps = computed(() => (props.advice && props.view.dice ? advisedKeeps(props.advice, props.view.dice) : []));
const keepDelay = computed(() =>
  props.event?.type === 'kept' && props.event.side === 'them' ? `calc(${READING_MS}ms * var(--motion))` : '0s',
);

const root = useTemplateRef('root');
let focusedFor: string | null = null;

/** On the first die after a roll, and on Roll when a turn begins. */
function placeFocus(): void {
  if (!playersTurn.value || dialogIsOpen()) return;
  if (moment.value === focusedFor && document.activeElement !== document.body) return;
  focusedFor = moment.value;
  root.value?.querySelector<HTMLElement>('.tray-die:not([aria-disabled]), [data-roll]')?.focus({ preventScroll: true });
}

onMounted(placeFocus);
watch([playersTurn, moment], placeFocus, { flush: 'post' });

async function abandon(): Promise<void> {
  const action = t('yahtzee.controls.abandon');
  const text = tAt(props.view, `yahtzee.controls.${props.mode === 'practice' ? 'abandonPractice' : 'abandonText'}`);
  const question = { title: tAt(props.view, 'yahtzee.controls.abandonTitle'), text };
  if (await confirm({ ...question, action, danger: true })) emit('move', { type: 'abandon' });
}
</script>

<template>
  <div ref="root" class="yahtzee-board felt rimmed grid items-center h-full">
    <div class="middle grid gap-2" :style="{ '--keep-delay': keepDelay }">
      <div class="heading flex items-center justify-between gap-3">
        <h2 :key="`${turn.toMove} ${view.duo?.seat}`" class="rises-in" :class="{ named: view.duo }">
          {{ tAt(view, turn.toMove ? `yahtzee.turnOf.${turn.toMove}` : 'yahtzee.gameOver') }}
        </h2>
        <p v-if="turn.toMove && !scoring" class="rolls flex items-center gap-1 nowrap">
          {{ t('yahtzee.rollsLeft', {}, rollsLeft(view)) }}
          <IconRoll
            v-for="roll in REROLLS + 1"
            :key="roll"
            :class="{ spent: roll > rollsLeft(view) }"
            aria-hidden="true"
          />
        </p>
      </div>
      <DiceTray
        v-model:kept="kept"
        :dimmed="view.dice ? [] : otherPlaces(view.previous?.counted ?? PLACES)"
        :closed="view.outcome !== null"
        :watched="purpose === 'watch'"
        :dice
        :rolling
        :advised="keeps[0]?.places"
        :choosable
      >
        <p v-if="choosable" class="invitation absolute text-center pointer-events-none">
          {{ t('yahtzee.tray.invitation') }}
        </p>
      </DiceTray>
      <GameResult v-if="view.outcome" :view :outcome="view.outcome"><slot name="after-game" /></GameResult>
      <template v-else>
        <ScorePlaque v-bind="plaque" :dice />
        <TurnControls
          v-if="purpose !== 'watch'"
          :prospect="view.toMove === 'me' ? prospect : null"
          :kept
          :busy="!playersTurn"
          :advice
          @move="emit('move', $event)"
        />
      </template>
    </div>
    <div class="aside flex flex-col gap-3">
      <OpponentCard :view :side="turn.toMove ?? (view.outcome === 'loss' ? 'them' : 'me')" :round="turn.round" />
      <ChoiceList v-if="keeps.length > 0" v-model:kept="kept" :keeps :dice :prospect :choosable />
      <p v-else-if="!view.duo" class="flavour manner text-lg text-center">{{ t(`yahtzee.levels.${view.level}`) }}</p>
      <UiButton
        v-if="purpose === 'play' && view.legal.includes('abandon')"
        class="abandon"
        variant="ghost"
        size="sm"
        :icon="IconFlag"
        :busy
        @click="abandon"
      >
        {{ t('yahtzee.controls.abandon') }}
      </UiButton>
    </div>
    <ScoreSheet :view :prospect :scoring />
  </div>
</template>

<style scoped>
.yahtzee-board {
  grid-template: 'aside middle .' minmax(0, 1fr) / 14rem 37rem 21rem;
  justify-content: space-evenly;
  padding: var(--space-4) 0;
}

.middle {
  grid-area: middle;
  height: 37rem;
  grid-template: 3rem auto 1fr auto / minmax(0, 1fr);
}

.heading {
  padding-inline: var(--space-2);
}

h2 {
  font-size: 1.6rem;
}

.rolls {
  font: 600 1.05rem var(--font-number);
}

.rolls svg {
  width: 1.6rem;
  height: 1.6rem;
  color: var(--heading);
  transition:
    opacity var(--smooth),
    transform var(--smooth);
}

.spent {
  opacity: 0.25;
  transform: scale(0.7);
}

h2.named {
  line-height: 1;
  overflow-wrap: anywhere;
}

.dice-tray {
  --tray-floor: 2.45em;
  grid-row: 2;
  font-size: 5.1rem;
}

.invitation {
  inset: 0.2rem 0 auto;
  color: var(--brass-light);
  font-size: 0.95rem;
  line-height: 1.3rem;
}

.game-result {
  grid-row: 3 / 5;
  margin-top: var(--space-3);
}

.aside {
  grid-area: aside;
  height: 37rem;
}

.manner {
  padding-inline: var(--space-3);
  line-height: 1.3;
}

.abandon {
  align-self: start;
  margin-top: auto;
}
</style>
