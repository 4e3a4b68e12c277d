<script setup lang="ts">
import { computed } from 'vue';
import IconCaptive from '~icons/game-icons/crossed-chains';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { playSound } from '@renderer/ui/sound';
import { isOpen, standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { starsOf, type Rival, type RivalId } from '@shared/battle/content/rivals';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import StarRow from '../../cards/rivals/StarRow.vue';
import { lackingFrom } from '../collection/progress';

const { rival, campaign } = defineProps<{ rival: Rival; campaign: Campaign }>();
const chosen = defineModel<RivalId>({ required: true });

const open = computed(() => isOpen(campaign, rival.id));
const standing = computed(() => standingWith(campaign, rival.id));
const lacking = computed(() => lackingFrom(campaign, rival.id).length);
</script>

<template>
  <label class="ladder-rung relative flex items-center gap-2" :class="{ open }">
    <input
      v-model="chosen"
      class="absolute inset-0 w-full h-full"
      type="radio"
      name="rival"
      :value="rival.id"
      @change="playSound('select')"
    />
    <RivalEmblem class="emblem" width="3.4rem" :rival-id="rival.id" :locked="!open" />
    <span class="words grid flex-1">
      <span class="name">{{ rivalName(rival.id) }}</span>
      <span v-if="standing.captives.length > 0" class="note flex items-center gap-1 text-warn">
        <IconCaptive aria-hidden="true" />{{
          t('ladder.captiveCount', { count: standing.captives.length }, standing.captives.length)
        }}
      </span>
      <span v-else class="note muted flex items-center gap-1">{{
        open ? t('ladder.toWin', { count: lacking }, lacking) : t(`common.levels.${rival.level}`)
      }}</span>
    </span>
    <StarRow v-if="open" :stars="starsOf(standing)" />
    <IconLocked v-else class="muted" role="img" :aria-label="t('collection.locked')" />
  </label>
</template>

<style scoped>
.ladder-rung {
  padding: 0 var(--space-3) 0 var(--space-2);
  border: var(--hairline) solid transparent;
  border-radius: 2.2rem var(--radius) var(--radius) 2.2rem;
  font-size: 1rem;
}

/* The rail up to the next rung: dotted until that rival is open. */
.ladder-rung:not(:last-child)::before {
  content: '';
  position: absolute;
  z-index: 1;
  top: calc(50% + 1.6rem);
  left: 2.1rem;
  height: calc(100% - 3.1rem);
  border-left: 0.2rem dotted var(--line-strong);
}

.ladder-rung.open:not(:last-child)::before {
  border-left: 0.2rem solid var(--brass);
}

.ladder-rung:hover {
  background: var(--surface);
}

.ladder-rung:has(:checked) {
  border-color: var(--accent);
  background: linear-gradient(90deg, var(--surface-raised), var(--surface)) var(--surface);
  box-shadow: var(--shadow);
}

.ladder-rung:has(:checked)::after {
  content: '';
  position: absolute;
  top: calc(50% - 0.55rem);
  left: 100%;
  width: 0.6rem;
  height: 1.1rem;
  background: var(--accent);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
  forced-color-adjust: none;
}

input {
  z-index: 3;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

.emblem {
  z-index: 2;
}

.words {
  line-height: 1.1;
}

.name {
  color: var(--text-muted);
  font: 700 min(var(--text-sm), 0.95rem) / 1.1 var(--font-display);
}

.open .name {
  color: var(--heading);
}

.note {
  font: 600 min(var(--text-sm), 1rem) / 1.2 var(--font-number);
}

.star-row {
  font-size: 1.15rem;
}
</style>
