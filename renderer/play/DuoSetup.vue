<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import IconResume from '~icons/lucide/play';
import IconDuo from '~icons/lucide/users';
import { t } from '@renderer/i18n';
import { call, useAppStore, usePlayerReply, type Reply } from '@renderer/state';
import { confirmLoss } from '@renderer/ui/confirm';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import { describeRefusal } from '@renderer/ui/toasts';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiSwitch from '@renderer/ui/UiSwitch.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import type { DuoOptions } from '@shared/contract/play';
import { inNumberedSeats, type Duo } from '@shared/core/duo';
import { MAX_TYPED_NAME_LENGTH } from '@shared/core/limits';
import { ok } from '@shared/core/result';
import type { DuoStart } from '@shared/core/schemas';
import { SIDES, type Side } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import { FIRST_PROFILE_NAME, nameKey, tidyPlayerName, tidyPlayerNames } from '@shared/progress/names';
import { playPath } from './places';
import { describePair, describeRunningScore, gameName } from './words';

/** The screen that seats two people. A game adds what each brings in the slot `seat`, and its table in the default one. */
const { kind, options } = defineProps<{ kind: GameKind; lead: string; options: Reply<DuoOptions> }>();
const emit = defineEmits<{ start: [request: DuoStart] }>();

const app = useAppStore();
const root = useTemplateRef('root');
const { value: loaded, problem, reload } = options;
const edits = useKept<Partial<Duo['names']>>('names', {});
const isChecked = ref(false);

/** The names start as the last pair's, or else with the profile's. */
function offered(side: Side): string {
  const { latest, profiles = [] } = loaded.value ?? {};
  // Those who bring decks keep their seats, and each name stays with its deck.
  if (latest?.duo) return (profiles.at(0)?.deck.length ? latest.duo : inNumberedSeats(latest.duo)).names[side];
  const own = profiles.at(0)?.name ?? FIRST_PROFILE_NAME;
  return side === 'me' && own !== FIRST_PROFILE_NAME && tidyPlayerName(own).ok ? own : '';
}

const typed = (side: Side): string => edits.value[side] ?? offered(side);
/** What a field that is left empty stands for. */
const standIn = (side: Side): string => t('duo.player', { number: SIDES.indexOf(side) + 1 });
const meant = (side: Side): string => (nameKey(typed(side)) === '' ? standIn(side) : typed(side));
const both = computed(() => tidyPlayerNames({ me: meant('me'), them: meant('them') }));

function error(side: Side): string | null {
  const own = tidyPlayerName(meant(side));
  if (!own.ok) return describeRefusal(own.refusal);
  // "Ana" is on the way to "Anabel", so names that are alike wait until the players try to start.
  const isAlike = isChecked.value && side === 'them' && !both.value.ok && both.value.refusal.code === 'names-alike';
  return isAlike ? describeRefusal({ code: 'names-alike' }) : null;
}

watch(edits, () => (isChecked.value = false));

const names = computed(() => (both.value.ok ? both.value.value : null));
const { value: score } = usePlayerReply(
  async (asked) => (asked ? call('duo.score', { kind, names: asked }) : ok(null)),
  () => names.value,
);
const haveMet = computed(() => score.value && score.value.wins.me + score.value.wins.them + score.value.ties > 0);
const afresh = ref(false);
const waiting = computed(() => app.inProgress.find((game) => game.kind === kind && game.mode === 'duo'));

void app.refresh();
// It was meant for the pair before.
watch(score, () => (afresh.value = false));

async function start(): Promise<void> {
  isChecked.value = true;
  const faulty = SIDES.find(error);
  if (faulty) return root.value?.querySelector<HTMLElement>(`[name=${faulty}]`)?.focus();
  if (afresh.value && !(await confirmLoss('duo.wiping'))) return;
  if (names.value) emit('start', { mode: 'duo', names: names.value, afresh: afresh.value });
}
</script>

<template>
  <ScreenFrame :title="t('duo.title', { game: gameName(kind) })" :subtitle="lead">
    <template #actions>
      <UiButton v-if="waiting" :icon="IconResume" hotkey="c" :to="playPath(waiting)">
        {{ loaded?.latest?.duo ? t('duo.continue', { pair: describePair(loaded.latest.duo) }) : t('common.continue') }}
      </UiButton>
    </template>
    <FailurePanel v-if="problem" :title="t('duo.cannotOpen')" :problem @retry="reload" />
    <form v-else-if="loaded" ref="root" class="duo-setup grid gap-4" @submit.prevent="start">
      <div class="table felt rimmed grid grid-cols-2">
        <div v-for="(side, at) in SIDES" :key="side" class="seat" role="group" :aria-label="standIn(side)">
          <SeatMedal class="medal" :seat="side" />
          <UiTextField
            class="name min-w-0"
            :model-value="typed(side)"
            :name="side"
            dir="auto"
            :label="t('duo.name', { number: at + 1 })"
            :placeholder="standIn(side)"
            :error="error(side)"
            :maxlength="MAX_TYPED_NAME_LENGTH"
            @update:model-value="edits = { ...edits, [side]: $event }"
          />
          <slot name="seat" :side />
        </div>
      </div>
      <slot />
      <div class="start flex gap-5 items-center">
        <p class="flex flex-wrap flex-1 items-baseline text-lg" data-testid="running-score">
          <template v-if="score && haveMet">
            <span class="eyebrow">{{ t('play.gamesWon') }}</span>
            <strong class="number">{{ describeRunningScore(score) }}</strong>
          </template>
          <span v-else class="flavour muted">{{ t('duo.notMet') }}</span>
        </p>
        <UiSwitch v-if="haveMet" v-model="afresh" :label="t('duo.afresh')" />
        <UiButton type="submit" variant="primary" size="lg" hotkey="p" :icon="IconDuo">{{ t('duo.start') }}</UiButton>
      </div>
    </form>
  </ScreenFrame>
</template>

<style scoped>
.duo-setup {
  margin-block: auto;
}

.table {
  padding: var(--space-4) 0;
}

.seat {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-3);
  align-content: start;
  align-items: start;
  padding: 0 var(--space-5);
}

.seat + .seat {
  border-left: var(--hairline) solid var(--line);
}

.medal {
  width: 4rem;
}

.name {
  flex: 1 1 0;
}

.start p {
  gap: 0 var(--space-3);
}

.start .ui-button {
  flex: none;
  min-width: 14rem;
}
</style>
