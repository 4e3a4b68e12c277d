<script setup lang="ts">
import IconBroken from '~icons/game-icons/broken-shield';
import { t } from '@renderer/i18n';
import type { Lane, TypedCard } from '@shared/battle/content/card';
import type { Side } from '@shared/core/terms';
import BattleCard from '../../cards/faces/BattleCard.vue';
import type { ValueName } from '../../cards/faces/card-look';
import CardBack from '../../cards/faces/CardBack.vue';
import CardReadout from '../../cards/faces/CardReadout.vue';

defineProps<{
  /** Null while it is hidden from the player. */
  card: TypedCard | null;
  side: Side;
  lane: Lane;
  faceUp: boolean;
  turning: 'up' | 'down' | null;
  destroyed: boolean;
  /** It is destroyed by the clash that is being played. */
  breaking: boolean;
  highlight: ValueName | null;
  /** A reserve can take its place, and says so itself. */
  vacant: boolean;
}>();
</script>

<template>
  <span class="card-faces" :class="{ breaking }" aria-hidden="true">
    <span v-if="!faceUp || turning" class="face whole" :class="turning && (faceUp ? 'leaving' : 'coming')">
      <CardReadout
        v-if="card && (side === 'me' || !faceUp)"
        :card="card"
        :side="side"
        :lane="lane"
        :highlight="highlight"
      />
      <CardBack v-else :side="side" />
    </span>
    <span v-if="card && (faceUp || turning)" class="face" :class="turning && (faceUp ? 'coming' : 'leaving')">
      <span class="face" :class="destroyed && !breaking ? 'shard cracked' : ['whole', { doomed: breaking }]">
        <BattleCard :card="card" :lane="lane" :highlight="highlight" decorative />
      </span>
      <template v-if="breaking">
        <span v-for="half in ['left-half', 'right-half']" :key="half" class="face shard" :class="half">
          <BattleCard :card="card" :lane="lane" :highlight="highlight" decorative />
        </span>
      </template>
    </span>
    <span v-if="destroyed && !vacant" class="wreck"><IconBroken />{{ t('battle.field.destroyed') }}</span>
  </span>
</template>

<style scoped>
.card-faces,
.face {
  position: absolute;
  inset: 0;
}

/* Marks come and go around a card, and its values light up, without its art being painted again. */
.card-faces,
.whole :deep(.card-values) {
  will-change: opacity;
}

.whole {
  border-radius: 0.6rem;
  box-shadow: var(--shadow);
}

.leaving {
  animation: turn calc(130ms * var(--motion)) calc(var(--turn-at, 0ms) * var(--motion)) ease-in reverse both;
}

.coming {
  animation: turn calc(130ms * var(--motion)) calc((var(--turn-at, 0ms) + 130ms) * var(--motion)) ease-out both;
}

.shard {
  --left-piece: -5% -5%, 50% -5%, 42% 14%, 53.5% 27%, 38% 43%, 53% 56%, 38.5% 72%, 50% 85%, 43% 105%, -5% 105%;
  --right-piece: 45% 105%, 54% 85%, 43.5% 72%, 59% 56%, 46% 43%, 62.5% 27%, 52% 14%, 62% -5%, 105% -5%, 105% 105%;
  --shrunk: 0.88;
  opacity: 0.36;
  transform: rotate(-3deg) scale(var(--shrunk));
}

/* At rest the two pieces are cut from the card that stood there, so that no other has to be drawn. */
.cracked {
  clip-path: polygon(var(--left-piece), -5% -5%, -5% 105%, var(--right-piece), -5% 105%);
}

.left-half {
  --way: -1;
  clip-path: polygon(var(--left-piece));
}

.right-half {
  --way: 1;
  clip-path: polygon(var(--right-piece));
}

.wreck {
  position: absolute;
  top: 50%;
  left: 50%;
  display: flex;
  gap: 0.3em;
  align-items: center;
  padding: 0.2em 0.7em;
  border: var(--hairline) solid var(--line-strong);
  border-radius: 1em;
  background: var(--surface-sunken);
  color: var(--text-muted);
  font: 600 var(--text-sm) var(--font-number);
  translate: -50% -50%;
}

/* Until the verdict the loser looks just like the winner: whole, with its shards unseen. */
.doomed {
  animation: vanish 1ms var(--verdict) forwards;
}

.breaking .shard {
  animation: shatter calc(500ms * var(--motion)) var(--verdict) ease-out backwards;
}

.breaking .wreck {
  animation: fade-in var(--smooth) calc(var(--verdict) + var(--smooth)) backwards;
}

@keyframes turn {
  from {
    transform: scale(0, 1.08);
  }
}

@keyframes vanish {
  to {
    opacity: 0;
  }
}

@keyframes shatter {
  0% {
    opacity: 0;
    transform: none;
  }

  1% {
    opacity: 1;
    transform: none;
  }

  35% {
    opacity: 1;
    transform: translateX(calc(var(--way) * 1.3rem)) rotate(calc(var(--way) * 10deg));
  }
}
</style>
