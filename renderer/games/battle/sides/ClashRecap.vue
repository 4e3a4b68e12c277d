<script setup lang="ts">
import IconWon from '~icons/lucide/check';
import IconForced from '~icons/lucide/lock';
import IconLost from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/pieces/dice/DieFace.vue';
import { clashWinner } from '@shared/battle/field';
import type { BattleView } from '@shared/battle/model';
import { wasForced } from '@shared/battle/prospects';
import RivalEmblem from '../cards/RivalEmblem.vue';
import ValuePair from '../parts/ValuePair.vue';
import { describeClash } from '../parts/words';
import PlayerMedal from '../parts/PlayerMedal.vue';

defineProps<{ view: BattleView }>();
</script>

<template>
  <!-- A lesson starts with cards face up, and no clashes to tell of. -->
  <div v-if="view.clashes.length > 0 || !view.rows.me?.some(({ faceUp }) => faceUp)" class="clash-recap">
    <h2 class="eyebrow">{{ t('battle.field.clashes') }}</h2>
    <div
      v-for="(clash, index) in view.clashes"
      :key="index"
      class="clash"
      role="img"
      :aria-label="describeClash(clash, view)"
      :title="describeClash(clash, view)"
    >
      <PlayerMedal v-if="clash.by === 'me'" class="by" />
      <RivalEmblem v-else class="by" :rival-id="view.setup.rivalId" />
      <ValuePair :attack="clash.attack" :defend="clash.defend" />
      <DieFace v-for="(die, at) in clash.dice ?? []" :key="at" class="die" :face="die" />
      <span v-if="wasForced(view, clash)" class="forced">
        <IconForced /><template v-if="!clash.dice">{{ t('field.forced') }}</template>
      </span>
      <IconWon v-if="clashWinner(clash) === 'me'" class="fate won" aria-hidden="true" />
      <IconLost v-else class="fate lost" aria-hidden="true" />
    </div>
    <p v-if="view.clashes.length === 0" class="clash none muted">{{ t('battle.field.noClashes') }}</p>
  </div>
</template>

<style scoped>
.clash-recap {
  display: grid;
  gap: 0.3rem;
}

.clash {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  padding: 0.15rem 0.6rem 0.15rem 0.2rem;
  border-radius: 2rem;
  background: rgb(0 0 0 / 0.25);
  font-size: 1.1rem;
  animation: rise-in var(--smooth) var(--ease);
}

.none {
  padding: var(--space-1) var(--space-3);
  font-size: var(--text-sm);
}

.by {
  width: 1.9rem;
}

.die {
  font-size: 1.5rem;
}

.forced {
  display: flex;
  gap: 0.2em;
  align-items: center;
  color: var(--accent);
  font: 600 0.95rem var(--font-number);
}

.fate {
  margin-left: auto;
}

.won {
  color: var(--good);
}

.lost {
  color: var(--bad);
}
</style>
