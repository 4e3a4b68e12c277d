<script setup lang="ts">
import { t } from '@renderer/i18n';
import { playerName } from '@renderer/play/words';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import type { SeenDuo } from '@shared/core/duo';
import { seenFrom, type Level, type Side } from '@shared/core/terms';
import { TURNS_EACH } from '@shared/yahtzee/model';
import LevelMedal from '../levels/LevelMedal.vue';

/** Between two people it shows whose turn it is: that of `side`. */
defineProps<{ level: Level; round: number; duo?: SeenDuo; side: Side }>();
</script>

<template>
  <div class="opponent-card">
    <div v-if="duo" class="player grid gap-2 justify-items-center text-center wrap-anywhere">
      <SeatMedal class="medal" :seat="seenFrom(duo.seat, side)" />
      <p class="level">{{ playerName(duo, side) }}</p>
    </div>
    <div v-else class="opponent">
      <LevelMedal :level="level" />
      <div>
        <p class="eyebrow">{{ t('yahtzee.sides.them') }}</p>
        <p class="level">{{ t(`common.levels.${level}`) }}</p>
      </div>
    </div>
    <div class="rounds" role="img" :aria-label="t('yahtzee.round', { round, rounds: TURNS_EACH })">
      <span v-for="turn in TURNS_EACH" :key="turn" class="number" :class="{ past: turn < round, now: turn === round }">
        {{ turn }}
      </span>
    </div>
    <p class="eyebrow" aria-hidden="true">{{ t('yahtzee.round', { round, rounds: TURNS_EACH }) }}</p>
  </div>
</template>

<style scoped>
.opponent-card {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  padding: var(--space-3);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius-lg);
  background: rgb(0 0 0 / 0.25);
}

.opponent {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  width: 100%;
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
  display: flex;
  gap: 0.4rem;

  span {
    display: grid;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border: var(--hairline) dashed var(--line-strong);
    border-radius: 50%;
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
