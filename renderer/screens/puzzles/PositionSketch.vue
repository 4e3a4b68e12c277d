<script setup lang="ts">
import { computed } from 'vue';
import BattleCard from '@renderer/games/battle/cards/BattleCard.vue';
import TableCard from '@renderer/games/blackjack/playing-cards/TableCard.vue';
import DieFace from '@renderer/pieces/dice/DieFace.vue';
import type { Puzzle } from '@shared/contract/play';

const { view } = defineProps<{ view: Puzzle['view'] }>();

const battleCards = computed(() => {
  if (!('rows' in view)) return [];
  return view.rows.me?.flatMap(({ card, destroyed }) => (card && !destroyed ? [card] : [])) ?? view.hand;
});

const turnOf = (at: number, count: number): Record<string, number> => ({ '--turn': at - (count - 1) / 2 });
</script>

<template>
  <div class="sketch" aria-hidden="true">
    <div v-if="'dice' in view" class="dice">
      <DieFace
        v-for="(face, at) in view.dice"
        :key="at"
        :face
        :style="{ rotate: `${((face * 7 + at * 5) % 17) - 8}deg` }"
      />
    </div>
    <template v-else-if="'dealer' in view">
      <div class="fan">
        <div v-for="(card, at) in view.player" :key="card" :style="turnOf(at, view.player.length)">
          <TableCard :card />
        </div>
      </div>
      <div class="fan">
        <div :style="turnOf(0, 2)"><TableCard :card="null" /></div>
        <div :style="turnOf(1, 2)"><TableCard :card="view.dealer[0]" /></div>
      </div>
    </template>
    <div v-else class="fan wide">
      <div v-for="(card, at) in battleCards" :key="card.id" :style="turnOf(at, battleCards.length)">
        <BattleCard :card decorative />
      </div>
    </div>
  </div>
</template>

<style scoped>
.sketch {
  --card-width: 3.9rem;
  display: flex;
  align-items: center;
  justify-content: space-evenly;
  height: 100%;
  animation: fade-in var(--smooth);
}

.dice {
  display: flex;
  gap: 0.22em;
  font-size: 2.55rem;
}

.fan {
  --overlap: 2.6rem;
  display: flex;
  padding-left: var(--overlap);
}

.wide {
  --card-width: 4.3rem;
  --overlap: 1.5rem;
}

.fan > div {
  width: var(--card-width);
  margin-left: calc(-1 * var(--overlap));
  filter: drop-shadow(var(--shadow-sm));
  rotate: calc(var(--turn) * 5deg);
  translate: 0 calc(var(--turn) * var(--turn) * 0.1rem);
}
</style>
