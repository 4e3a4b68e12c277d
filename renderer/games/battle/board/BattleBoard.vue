<script setup lang="ts">
import './common/table.css';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import IconDone from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { usePending } from '@renderer/play/use-pending';
import { announce, guide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import { isFirstBattle } from '@shared/battle/campaign/setups';
import type { Lane } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { Attack, BattleMove, FieldMove, LegalAttack, Lineup } from '@shared/battle/rules/model';
import { withHeldBack } from '@shared/battle/rules/prospects';
import { hasReserves } from '@shared/battle/rules/table';
import BattleCard from '../cards/faces/BattleCard.vue';
import { tableAttributes } from '../cards/scenery/scenes';
import TableScenery from '../cards/scenery/TableScenery.vue';
import { cardOf, handSizeOf } from './common/frozen-cards';
import { bestLineup } from './common/hints';
import ResultBanner from './common/ResultBanner.vue';
import { focusNext, useFocusAt } from './common/use-focus';
import ExchangeTable from './exchange/ExchangeTable.vue';
import { exchangeScene, homeAside, ownedNow, unbenched } from './exchange/prizes';
import StarPanel from './exchange/StarPanel.vue';
import FieldTable from './field/FieldTable.vue';
import FirstBattleNote from './FirstBattleNote.vue';
import { describeLineup } from './narration';
import HintPanel from './panels/HintPanel.vue';
import PlayerPanel from './panels/PlayerPanel.vue';
import { promptFor } from './panels/prompts';
import RepliesPanel from './panels/RepliesPanel.vue';
import RivalPanel from './panels/RivalPanel.vue';
import RulesPanel from './panels/RulesPanel.vue';
import PickTable from './pick/PickTable.vue';
import { lineupOf, NOTHING_PLACED, placingFrom, type Placing } from './pick/placing';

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
const aimedMove = shallowRef<FieldMove | null>(null);

const playable = computed(() => purpose !== 'watch');
const active = computed(() => playable.value && !busy && !event && view.phase !== 'over');
/** Words and counters wait for a coin, a clash or an effect to be played out. */
const told = computed(() => (event && ['coin', 'clash', 'fired'].includes(event.type) ? before : view));
const hand = computed(() => view.hand.map(({ id }) => cardOf(view, 'me', id)));
const deck = computed(() => view.setup.cards.them.map(({ id }) => cardOf(view, 'them', id)));
const scene = computed(() => {
  if (exchangeScene(view, event)) return 'exchange';
  return view.phase === 'pick' && !view.rows.me ? 'pick' : 'field';
});
/** In the Gauntlet a reward takes the exchange's place. */
const phases = computed(() => ['pick', 'battle', view.setup.charms ? 'reward' : 'exchange']);
const phase = computed(() => ({ pick: 0, battle: 1, exchange: 2, over: 2 })[view.phase]);
const lineup = computed(() => lineupOf(placing.value));
const isRivalsMove = computed(() => view.turn === 'them' || (view.phase === 'pick' && view.rows.me !== null));
const thinking = computed(() => purpose === 'play' && !event && !view.duo && isRivalsMove.value);
const prompt = computed(() => {
  const { prize, gift, reason } = view.exchange;
  if (prize ?? gift) return t('battle.progress', { count: ownedNow(view).length, all: FULL_DECK.length });
  if (reason && reason !== 'no-stakes' && reason !== 'tie') return promptFor(view).text;
  return view.outcome && view.phase !== 'exchange' ? null : promptFor(told.value).title;
});
/** The cards that join the deck beside the exchange, under the heading that says from where. */
const comers = computed(() =>
  Object.entries({ home: homeAside(view, event), fromBench: unbenched(view) }).filter(([, ids]) => ids.length > 0),
);
/** Every table of a run has the same rules, so they are not named there. */
const rulesShown = computed(() => {
  if (!termsOf(view.setup) || view.outcome) return null;
  return advice || view.setup.charms || scene.value !== 'pick' ? 'picture' : 'name';
});

const isStaged = computed(() => purpose === 'play' && isFirstBattle(view.setup));
const canConcede = computed(() => purpose === 'play' && !isStaged.value);
const fieldView = computed(() => withHeldBack(view));
/** The latest attack that was held back when it was chosen at this turn. */
const tried = shallowRef<LegalAttack | null>(null);

watch(
  () => view.clashes.length,
  () => (tried.value = null),
);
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

function attack({ from, to }: Attack): void {
  const held = view.heldBack?.find((each) => each.from === from && each.to === to);
  if (!held) return send({ type: 'attack', from, to });
  // A copy, so that the same mistake is explained again.
  tried.value = { ...held };
  playSound('bust');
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
    class="battle-board grid gap-4 h-full felt rimmed"
    :class="{ 'with-reserves': hasReserves(view.setup) }"
    v-bind="table"
    :data-phase="view.phase"
    :aria-busy="busy"
  >
    <TableScenery :rival-id />
    <ol class="phase-bar plain-list flex outlined-strong sunken" :aria-label="t('battle.phases.label')">
      <li v-for="(name, index) in phases" :key="name" :aria-current="index === phase ? 'step' : undefined">
        <span class="step roundel number" aria-hidden="true"
          ><IconDone v-if="index < phase" /><template v-else>{{ index + 1 }}</template></span
        >
        {{ t(`battle.phases.${name}`) }}
      </li>
    </ol>
    <div class="side flex flex-col gap-3 justify-between">
      <RivalPanel :view="told" :event :thinking :playable />
      <PlayerPanel :view="told" :event :mode :can-concede :active @concede="send({ type: 'concede' })" />
    </div>

    <PickTable
      v-if="scene === 'pick'"
      :key="deal"
      v-model:placing="placing"
      :duo="view.duo"
      :hand
      :deck
      :drawn="handSizeOf(view, 'them')"
      :advice
      :playable
      :active
      :dealing="event?.type === 'dealt'"
      :terms="termsOf(view.setup)"
      :with-reserves="hasReserves(view.setup)"
      :bare="isStaged"
      @step="moveOn"
    />
    <ExchangeTable
      v-else-if="scene === 'exchange'"
      :view
      :event
      :playable
      :active
      @take="send({ type: 'take', card: $event })"
    />
    <FieldTable
      v-else
      :key="view.duo?.seat"
      v-model:attacker="attacker"
      :class="{ turned: view.duo }"
      :view="fieldView"
      :quiz
      :before
      :event
      :advice
      :playable="playable && !view.outcome"
      :active
      @aim="aimedMove = $event"
      @attack="attack"
      @call="send({ type: 'call', ...$event })"
      @step="moveOn"
    >
      <ResultBanner v-if="view.outcome" class="across" :view :arriving="event?.type === 'ended'" />
    </FieldTable>

    <div class="side notes flex flex-col gap-3 justify-between">
      <RulesPanel v-if="rulesShown" :view :show="rulesShown" :playable :arriving="event?.type === 'dealt'" />
      <StarPanel v-if="view.exchange.scored" :view :arriving="event?.type === 'scored'" />
      <RepliesPanel v-if="active && aimedMove && !advice && !quiz && !isStaged" :view :move="aimedMove" />
      <div v-for="[way, ids] in comers" :key="way" class="home-comers" role="group" :aria-label="t(`exchange.${way}`)">
        <h2 class="eyebrow w-full text-center">{{ t(`exchange.${way}`) }}</h2>
        <BattleCard v-for="id in ids" :key="id" class="flex-1" :card="cardOf(view, 'them', id)" />
      </div>
      <HintPanel v-if="advice" :advice :view :placing :active @adopt="adopt" />
      <div class="prompt grid gap-3">
        <slot name="after-game" />
        <slot name="note">
          <FirstBattleNote v-if="isStaged" :view="told" :placed="lineup !== null" :tried />
          <h2
            v-else-if="playable && prompt"
            :class="{ 'text-sm': view.exchange.reason }"
            class="prompt-note text-center text-balance wrap-anywhere"
          >
            {{ prompt }}
          </h2>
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
  grid-template-columns: minmax(0, 17rem) 44rem minmax(0, 17rem);
  grid-template-rows: 39rem;
  place-content: center space-evenly;
  padding: 1.9rem var(--space-4) 0.6rem;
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

/* Between two players with nothing to hide, the table turns to whoever is next. */
.turned {
  animation: fade-in var(--slow);
}

.prompt {
  margin-top: auto;
}

.home-comers {
  gap: 0.4rem;
  align-items: start;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.home-comers > .battle-card {
  max-width: 5.4rem;
  box-shadow: var(--shadow-sm);
}

.home-comers > .battle-card:nth-child(2):last-child {
  max-width: 7.5rem;
}

.prompt-note:not(.text-sm) {
  font-size: 1.3rem;
}

.phase-bar {
  padding: 0.14rem;
  border-radius: 2rem;
  box-shadow: var(--shadow-sm);
  position: absolute;
  top: -0.6rem;
  left: 50%;
  translate: -50%;
}

.phase-bar li {
  display: flex;
  gap: var(--space-2);
  align-items: center;
  height: 1.75rem;
  padding: 0 1.3rem 0 0.9rem;
  border-radius: inherit;
  color: var(--text-muted);
  font: 700 var(--text-sm) / 1 var(--font-display);
  white-space: nowrap;
}

.phase-bar li[aria-current] {
  outline: var(--hairline) solid transparent;
  background: var(--brass-fill) var(--brass);
  color: var(--on-brass);
}

.step {
  width: 1.2rem;
  height: 1.2rem;
  border: var(--hairline) solid;
  font-size: 0.8rem;
}

.step svg {
  width: 0.8rem;
  height: 0.8rem;
}
</style>
