<script setup lang="ts">
import { computed } from 'vue';
import IconLost from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { seenFrom, SIDES, type Side } from '@shared/core/terms';
import { CATEGORIES, type Category, type Scoring, type YahtzeeView } from '@shared/yahtzee/model';
import CategoryDice from './CategoryDice.vue';
import { describeCategory } from './words';

const { view, prospect, scoring } = defineProps<{
  view: YahtzeeView;
  prospect: Scoring | null;
  /** The latest turn is being written in. */
  scoring: boolean;
}>();

/** Each of two people keeps a column and its ink, whichever of them the view is from. */
const columns = computed(() => SIDES.map((ink) => ({ ink, side: seenFrom(view.duo?.seat ?? 'me', ink) })));

/** `points` is missing while the category is free. */
function cellsOf(category: Category): { ink: Side; points?: number; wouldScore: number | null; fresh: boolean }[] {
  return columns.value.map(({ ink, side }) => ({
    ink,
    points: view.cards[side].turns.find((turn) => turn.category === category)?.points,
    wouldScore: view.toMove === side && prospect?.category === category ? prospect.points : null,
    fresh: scoring && view.previous?.side === side && view.previous.category === category,
  }));
}

const lostTurns = (side: Side): number => view.cards[side].turns.filter(({ category }) => !category).length;

const standing = computed(() => {
  const lead = view.cards.me.total - view.cards.them.total;
  if (lead === 0) return t('yahtzee.sheet.level');
  return tAt(view, lead > 0 ? 'yahtzee.sheet.lead' : 'yahtzee.sheet.behind', { n: Math.abs(lead) });
});
</script>

<template>
  <div class="score-sheet paper parted outlined-strong" :class="{ named: view.duo }">
    <table>
      <caption class="text-heading" v-text="t('yahtzee.sheet.title')" />
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{{ t('yahtzee.sheet.category') }}</span>
          </th>
          <th v-for="{ ink, side } in columns" :key="ink" scope="col" :class="[ink, { active: view.toMove === side }]">
            {{ tAt(view, `yahtzee.sides.${side}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="category in CATEGORIES" :key="category">
          <th scope="row">{{ describeCategory(category) }}<CategoryDice :category /></th>
          <td v-for="{ ink, points, wouldScore, fresh } in cellsOf(category)" :key="ink" :class="ink">
            <span v-if="points !== undefined" class="cell number is-scored" :class="{ fresh }">{{ points }}</span>
            <span v-else-if="wouldScore !== null" class="cell number is-prospect">
              <span aria-hidden="true">+{{ wouldScore }}</span>
              <span class="sr-only">{{ t('yahtzee.sheet.wouldScore', { n: wouldScore }) }}</span>
            </span>
            <span v-else class="cell"><span class="sr-only" v-text="t('yahtzee.sheet.free')" /></span>
          </td>
        </tr>
        <tr class="lost-turns">
          <th scope="row">{{ t('yahtzee.sheet.lostTurns') }}</th>
          <td v-for="{ ink, side } in columns" :key="ink" :class="ink">
            <span class="sr-only">{{ lostTurns(side) }}</span>
            <IconLost v-for="turn in lostTurns(side)" :key="turn" aria-hidden="true" />
          </td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{{ t('yahtzee.sheet.total') }}</th>
          <td v-for="{ ink, side } in columns" :key="ink" class="number" :class="ink">{{ view.cards[side].total }}</td>
        </tr>
      </tfoot>
    </table>
    <p class="flavour standing muted text-center wrap-anywhere">{{ view.outcome ? '' : standing }}</p>
  </div>
</template>

<style scoped>
.score-sheet {
  padding: var(--space-4) var(--space-4) var(--space-3);
  border-radius: var(--radius-sm);
  box-shadow:
    inset 0 0 0 0.3rem var(--parchment),
    inset 0 0 0 0.36rem var(--line),
    0 0.5rem 1.4rem rgb(0 0 0 / 0.5);
}

table {
  width: 100%;
  border-collapse: collapse;
}

caption {
  padding-bottom: var(--space-2);
  font: 700 1.35rem var(--font-display);
  letter-spacing: 0.05em;
}

.me,
.them {
  --side: var(--me);
  width: 5rem;
  color: var(--side);
  text-align: center;
}

.them {
  --side: var(--them);
}

thead th {
  height: 2rem;
  border-bottom: 0.13rem solid var(--line-strong);
  font: 700 1rem var(--font-number);
  letter-spacing: 0.03em;
}

.active {
  border-radius: var(--radius-sm) var(--radius-sm) 0 0;
  background: var(--side);
  color: var(--parchment);
}

tbody tr {
  height: 4.55rem;
  border-bottom: var(--hairline) solid var(--line);
}

th[scope='row'] {
  padding-left: var(--space-1);
  font: 700 1.1rem / 1.5 var(--font-number);
  text-align: start;
}

.lost-turns {
  height: 2.6rem;

  svg {
    width: 1.1rem;
    height: 1.1rem;
    vertical-align: middle;
  }
}

tfoot tr {
  height: 3.6rem;
  border-top: 0.22rem double var(--line-strong);

  th[scope='row'] {
    font: 700 1.25rem var(--font-display);
  }

  td {
    font-size: 2.4rem;
    line-height: 1;
  }
}

.standing {
  min-height: 1.75rem;
  font-size: 1.2rem;
}

.named thead th {
  letter-spacing: 0;
  line-height: 1.05;
  overflow-wrap: anywhere;
}

.cell {
  position: relative;
  display: grid;
  place-items: center;
  width: 3.4rem;
  height: 2.6rem;
  margin: auto;
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-sm);
  background: rgb(255 255 255 / 0.4);
  font-size: 1.55rem;
  line-height: 1;
}

.is-scored {
  border-color: var(--side);
  background: var(--side);
  color: var(--parchment);
}

.is-prospect {
  border: 0.13rem dashed var(--side);
  color: var(--side);
  font-size: 1.35rem;
}

.fresh {
  --start: scale(2.4) rotate(-12deg);
  animation: enter var(--smooth) var(--ease);
}
</style>
