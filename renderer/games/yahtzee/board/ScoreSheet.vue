<script setup lang="ts">
import { computed } from 'vue';
import IconLost from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { seenFrom, SIDES, type Side } from '@shared/core/terms';
import { CATEGORIES, type Category, type Scoring, type YahtzeeView } from '@shared/yahtzee/model';
import CategoryDice from './CategoryDice.vue';
import ScoreCell from './ScoreCell.vue';
import { describeCategory } from './words';

const { view, prospect, scoring } = defineProps<{
  view: YahtzeeView;
  prospect: Scoring | null;
  /** The latest turn is being written in. */
  scoring: boolean;
}>();

/** Each of two people keeps a column and its ink, whichever of them the view is from. */
const columns = computed(() => SIDES.map((ink) => ({ ink, side: seenFrom(view.duo?.seat ?? 'me', ink) })));

function cellOf(side: Side, category: Category): InstanceType<typeof ScoreCell>['$props'] {
  return {
    points: view.cards[side].turns.find((turn) => turn.category === category)?.points ?? null,
    prospect: view.toMove === side && prospect?.category === category ? prospect.points : null,
    fresh: scoring && view.previous?.side === side && view.previous.category === category,
  };
}

const lostTurns = (side: Side): number => view.cards[side].turns.filter(({ category }) => !category).length;

const standing = computed(() => {
  const lead = view.cards.me.total - view.cards.them.total;
  if (lead === 0) return t('yahtzee.sheet.level');
  return tAt(view, lead > 0 ? 'yahtzee.sheet.lead' : 'yahtzee.sheet.behind', { n: Math.abs(lead) });
});
</script>

<template>
  <div class="score-sheet paper parted" :class="{ named: view.duo }">
    <table>
      <caption>
        {{
          t('yahtzee.sheet.title')
        }}
      </caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{{ t('yahtzee.sheet.category') }}</span>
          </th>
          <th
            v-for="{ ink, side } in columns"
            :key="ink"
            scope="col"
            :class="[ink, { 'to-move': view.toMove === side }]"
          >
            {{ tAt(view, `yahtzee.sides.${side}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="category in CATEGORIES" :key="category">
          <th scope="row">{{ describeCategory(category) }}<CategoryDice :category="category" /></th>
          <ScoreCell v-for="{ ink, side } in columns" :key="ink" :class="ink" v-bind="cellOf(side, category)" />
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
    <p class="flavour standing">{{ view.outcome ? '' : standing }}</p>
  </div>
</template>

<style scoped>
.score-sheet {
  padding: var(--space-4) var(--space-4) var(--space-3);
  border: var(--hairline) solid var(--line-strong);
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
  color: var(--heading);
  font: 700 1.35rem var(--font-display);
  letter-spacing: 0.05em;
}

.me,
.them {
  width: 5rem;
  color: var(--side);
  text-align: center;
}

.me {
  --side: var(--me);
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

.to-move {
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
  color: var(--text-muted);
  font-size: 1.2rem;
  text-align: center;
}

.named thead th {
  letter-spacing: 0;
  line-height: 1.05;
  text-transform: none;
  overflow-wrap: anywhere;
}

.named .standing {
  overflow-wrap: anywhere;
}
</style>
