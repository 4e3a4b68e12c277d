<script setup lang="ts">
import { t } from '@renderer/i18n';
import { playerName } from '@renderer/play/words';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import { seenFrom, type Side } from '@shared/core/terms';
import { TURNS_EACH, type YahtzeeView } from '@shared/yahtzee/model';
import LevelMedal from './LevelMedal.vue';

/** Between two people it shows whose turn it is: that of `side`. */
defineProps<{ view: YahtzeeView; round: number; side: Side }>();
</script>

<template>
  <div class="opponent-card outlined grid justify-items-center gap-2 rounded-lg p-3">
    <div v-if="view.duo" class="grid gap-2 justify-items-center text-center wrap-anywhere">
      <SeatMedal class="medal" :seat="seenFrom(view.duo.seat, side)" />
      <p class="level">{{ playerName(view.duo, side) }}</p>
    </div>
    <div v-else class="opponent flex items-center gap-3 w-full">
      <LevelMedal :level="view.level" />
      <div>
        <p class="eyebrow">{{ t('yahtzee.sides.them') }}</p>
        <p class="level">{{ t(`common.levels.${view.level}`) }}</p>
      </div>
    </div>
    <div class="rounds flex" role="img" :aria-label="t('yahtzee.round', { round, rounds: TURNS_EACH })">
      <span
        v-for="turn in TURNS_EACH"
        :key="turn"
        class="number roundel"
        :class="{ past: turn < round, now: turn === round }"
      >
        {{ turn }}
      </span>
    </div>
    <p class="eyebrow" aria-hidden="true">{{ t('yahtzee.round', { round, rounds: TURNS_EACH }) }}</p>
  </div>
</template>

<style scoped>
.opponent-card {
  background: rgb(0 0 0 / 0.25);
}

.opponent {
  padding-bottom: var(--space-3);
  border-bottom: var(--hairline) solid var(--line);
}

.level-medal {
  font-size: 4.2rem;
}

.level {
  color: var(--heading);
  font: 700 1.3rem var(--font-display);
}

.rounds {
  gap: 0.4rem;

  span {
    width: 2rem;
    height: 2rem;
    border: var(--hairline) dashed var(--line-strong);
    font-size: 1.05rem;
  }

  .past {
    border-style: solid;
    background: var(--wood-dark);
    color: var(--brass-light);
  }

  .now {
    border: 0.13rem solid var(--brass-light);
    background: var(--brass-fill) var(--brass);
    box-shadow: var(--glow);
    color: var(--on-brass);
  }
}

.medal {
  width: 7rem;
}
</style>
