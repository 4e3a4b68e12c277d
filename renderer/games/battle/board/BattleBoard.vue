<script setup lang="ts">
import './common/table.css';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { usePending } from '@renderer/play/use-pending';
import { announce, guide } from '@renderer/ui/announce';
import UiButton from '@renderer/ui/UiButton.vue';
import { isFirstBattle } from '@shared/battle/campaign/setups';
import type { CardId, Lane } from '@shared/battle/content/card';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { BattleMove, Lineup } from '@shared/battle/rules/model';
import type { Shown } from '../cards/effects/TermPlate.vue';
import { tableAttributes } from '../cards/scenery/table-attributes';
import TableScenery from '../cards/scenery/TableScenery.vue';
import { cardOf, hasReserves } from './common/frozen-cards';
import { bestLineup } from './common/hints';
import ResultBanner from './common/ResultBanner.vue';
import { focusNext, useFocusAt } from './common/use-focus';
import ExchangeTable from './exchange/ExchangeTable.vue';
import { exchangeScene, homeAside } from './exchange/scene';
import StarPanel from './exchange/StarPanel.vue';
import FieldTable from './field/FieldTable.vue';
import FirstBattleNote from './FirstBattleNote.vue';
import { describeLineup } from './narration';
import ClashRecap from './panels/ClashRecap.vue';
import HintPanel from './panels/HintPanel.vue';
import HomeComers from './panels/HomeComers.vue';
import PhaseBar from './panels/PhaseBar.vue';
import PlayerPanel from './panels/PlayerPanel.vue';
import PromptNote from './panels/PromptNote.vue';
import { promptFor } from './panels/prompts';
import RivalPanel from './panels/RivalPanel.vue';
import RulesPanel from './panels/RulesPanel.vue';
import DeckStrip from './pick/DeckStrip.vue';
import PickTable from './pick/PickTable.vue';
import { lineupOf, NOTHING_PLACED, placingFrom, type Placing } from './pick/placing';
import { useHeldBack } from './use-held-back';

/** In a `quiz`, the board does not say how an attack would go. */
const { view, before, event, purpose, busy, advice, pending, mode } = defineProps<
  BoardProps<'battle'> & { quiz?: boolean }
>();
const emit = defineEmits<{ move: [move: BattleMove]; pending: [placing: Placing] }>();

const root = useTemplateRef('root');
const rivalId = computed(() => view.setup.rivalId);
const table = computed(() => tableAttributes(rivalId.value));
const deal = computed(() => view.hand.map(({ id }) => id).join());
// A lineup that was undone comes back to be changed. A new deal or a finished battle starts afresh.
const placing = usePending<Placing>({
  saved: () => placingFrom(pending, view.hand),
  untouched: () => NOTHING_PLACED,
  moment: () => `${deal.value} ${view.outcome}`,
  keep: (changed) => emit('pending', changed),
});
const attacker = ref<Lane | null>(null);
const reserve = ref<CardId | null>(null);

const playable = computed(() => purpose !== 'watch');
const active = computed(() => playable.value && !busy && !event && view.phase !== 'over');
/** Words and counters wait for a coin or a clash to be played out. */
const told = computed(() => (event?.type === 'coin' || event?.type === 'clash' ? before : view));
const hand = computed(() => view.hand.map(({ id }) => cardOf(view, 'me', id)));
const scene = computed(() => {
  if (exchangeScene(view, event)) return 'exchange';
  return view.phase === 'pick' && !view.rows.me ? 'pick' : 'field';
});
const lineup = computed(() => lineupOf(placing.value));
const thinking = computed(
  () =>
    purpose === 'play' &&
    !event &&
    !view.duo &&
    (view.turn === 'them' || (view.phase === 'pick' && view.rows.me !== null)),
);
const prompt = computed(() =>
  promptFor({ view, before, event, placing: placing.value, attacker: attacker.value, reserve: reserve.value }),
);
const home = computed(() => homeAside(view, event));
/** The rules tell as much as the side of the table has room for. An exchange needs it all. */
const rulesShown = computed((): Shown | null => {
  if (!termsOf(view.setup) || view.exchange.scored) return null;
  if (view.outcome || advice) return 'picture';
  return view.setup.tableRules.length <= (scene.value === 'pick' ? 3 : 2) ? 'sentence' : 'name';
});

const isStaged = computed(() => purpose === 'play' && isFirstBattle(view.setup));
const { fieldView, tried, holdsBack } = useHeldBack(() => view);

watch(lineup, (full, earlier) => full && !earlier && guide(t('battle.guide.confirm')));
watch(
  () => advice,
  (given) => active.value && bestLineup(given) && guide(t('battle.guide.adopt')),
);
useFocusAt(root, () =>
  active.value
    ? `${deal.value} ${scene.value} ${view.clashes.length} ${view.reserves?.me.length} ${advice !== null}`
    : null,
);

function send(move: BattleMove): void {
  if (active.value) emit('move', move);
}

function moveOn(): void {
  void focusNext(root);
}

function adopt(best: Lineup): void {
  placing.value = best;
  announce(describeLineup(best));
  moveOn();
}
</script>

<template>
  <div
    ref="root"
    class="battle-board felt rimmed"
    :class="{ 'with-reserves': hasReserves(view) }"
    v-bind="table"
    :data-phase="view.phase"
    :aria-busy="busy"
  >
    <TableScenery :rival-id />
    <PhaseBar class="phases" :phase="view.phase" :rewarded="view.setup.charms !== undefined" />
    <div class="side flex flex-col gap-3 justify-between">
      <RivalPanel :view="told" :event :thinking="thinking" :playable="playable" />
      <PlayerPanel
        :view="told"
        :event
        :mode="mode"
        :can-concede="purpose === 'play' && !isStaged"
        :active="active"
        @concede="send({ type: 'concede' })"
      />
    </div>

    <PickTable
      v-if="scene === 'pick'"
      :key="deal"
      v-model:placing="placing"
      :duo="view.duo"
      :hand="hand"
      :advice="advice"
      :playable="playable"
      :active="active"
      :dealing="event?.type === 'dealt'"
      :with-reserves="hasReserves(view)"
      @step="moveOn"
    >
      <DeckStrip :duo="view.duo" :deck="view.setup.cards.them.map(({ id }) => cardOf(view, 'them', id))" />
    </PickTable>
    <ExchangeTable
      v-else-if="scene === 'exchange' && view.outcome"
      :view="view"
      :outcome="view.outcome"
      :event="event"
      :playable="playable"
      :active="active"
      @take="send({ type: 'take', card: $event })"
    />
    <FieldTable
      v-else
      :key="view.duo?.seat"
      v-model:attacker="attacker"
      v-model:reserve="reserve"
      :class="{ turned: view.duo }"
      :view="fieldView"
      :quiz
      :before="before"
      :event="event"
      :advice="advice"
      :playable="playable && !view.outcome"
      :active="active"
      @attack="holdsBack($event) || send({ type: 'attack', ...$event })"
      @call="send({ type: 'call', ...$event })"
      @step="moveOn"
    >
      <ResultBanner
        v-if="view.outcome"
        class="across"
        :outcome="view.outcome"
        :duo="view.duo"
        :conceded="view.conceded"
        :arriving="event?.type === 'ended'"
      />
    </FieldTable>

    <div class="side notes flex flex-col gap-3 justify-between">
      <RulesPanel v-if="rulesShown" :view :show="rulesShown" :playable :arriving="event?.type === 'dealt'" />
      <StarPanel
        v-if="view.exchange.scored"
        :view
        :scored="view.exchange.scored"
        :arriving="event?.type === 'scored'"
      />
      <ClashRecap v-else-if="told.rows.them && home.length === 0 && !advice" :view="told" />
      <HomeComers v-if="home.length > 0" :cards="home.map((id) => cardOf(view, 'them', id))" />
      <HintPanel v-if="advice" :advice="advice" :view="view" :placing="placing" :active="active" @adopt="adopt" />
      <div class="prompt">
        <slot name="sequel" />
        <slot name="note">
          <FirstBattleNote v-if="isStaged" :view="told" :placed="lineup !== null" :tried />
          <PromptNote v-else-if="playable || view.outcome" :prompt />
        </slot>
        <UiButton
          v-if="playable && scene === 'pick'"
          variant="primary"
          size="lg"
          hotkey="c"
          :busy="!active || !lineup"
          :data-next="lineup ? true : undefined"
          @click="lineup && send({ type: 'place', lineup })"
        >
          {{ t('battle.pick.confirm') }}
        </UiButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.battle-board {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 17rem) 44rem minmax(0, 17rem);
  grid-template-rows: 39rem;
  gap: var(--space-4);
  place-content: center space-evenly;
  height: 100%;
  padding: 1.9rem var(--space-4) 0.6rem;
  isolation: isolate;
}

/* The reserves widen the field, and the two portraits' side gives them the room. */
.with-reserves {
  grid-template-columns: minmax(13.5rem, 0.88fr) 46.6rem minmax(15.3rem, 1fr);
  gap: 0.6rem;
  padding-inline: max(var(--space-4), 50% - 42rem);
}

.with-reserves > .battle-table:not(.benched) {
  justify-self: center;
}

.phases {
  position: absolute;
  top: -0.6rem;
  left: 50%;
  translate: -50%;
}

/* Between two players with nothing to hide, the table turns to whoever is next. */
.turned {
  animation: fade-in var(--slow);
}

.prompt {
  display: grid;
  gap: var(--space-3);
  margin-top: auto;
}
</style>
