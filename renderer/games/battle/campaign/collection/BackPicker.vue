<script setup lang="ts">
import { computed, useId } from 'vue';
import IconChosen from '~icons/lucide/check';
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { call, useAppStore, usePlayerReply } from '@renderer/state';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import { playSound } from '@renderer/ui/sound';
import { earningsOf } from '@shared/battle/campaign/backs';
import { BACKS, type Back } from '@shared/battle/campaign/seen';
import CardBack from '../../cards/faces/CardBack.vue';

const app = useAppStore();
const group = useId();
const reply = usePlayerReply(async () => {
  const [collection, lobby] = await Promise.all([call('collection.get'), call('gauntlet.get')]);
  if (!collection.ok) return collection;
  return lobby.ok ? { ...lobby, value: { campaign: collection.value.campaign, best: lobby.value.best } } : lobby;
});

const backs = computed(() => {
  if (!reply.value.value) return [];
  const { campaign, best } = reply.value.value;
  const earnings = earningsOf(campaign, best, app.settings.endingsSeen);
  return BACKS.map((back) => {
    const { done, needed } = earnings[back];
    const chosen = back === app.settings.cardBack;
    return { back, done, needed, chosen, locked: done < needed && !chosen };
  });
});

function choose(cardBack: Back): void {
  playSound('flip');
  void app.updateSettings({ cardBack });
}
</script>

<template>
  <div class="back-picker felt rimmed">
    <WhenLoaded :reply :failure="t('collection.unreadable')">
      <div class="backs grid gap-3" role="radiogroup" :aria-label="t('collection.backs.title')">
        <label
          v-for="{ back, done, needed, chosen, locked } in backs"
          :key="back"
          class="text-center"
          :class="{ locked }"
        >
          <span class="card relative block">
            <CardBack :back />
            <input
              type="radio"
              class="absolute inset-0"
              :name="group"
              :checked="chosen"
              :disabled="locked"
              @change="choose(back)"
            />
            <span v-if="chosen || locked" class="tag number absolute flex items-center gap-1">
              <component :is="locked ? IconLocked : IconChosen" aria-hidden="true" />
              <template v-if="locked && needed > 1">{{ done }}/{{ needed }}</template>
            </span>
          </span>
          <strong class="block text-lg">{{ t(`collection.backs.${back}.name`) }}</strong>
          <span class="block text-sm text-balance">{{ t(`collection.backs.${back}.earned`, { count: needed }) }}</span>
        </label>
      </div>
    </WhenLoaded>
  </div>
</template>

<style scoped>
.back-picker {
  min-height: 22rem;
  padding: var(--space-6) var(--space-5) var(--space-4);
}

.backs {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  line-height: 1.2;
}

.card {
  margin-bottom: var(--space-5);
  border-radius: 0.5rem;
  background: #000;
  box-shadow: var(--shadow);
  transition: translate var(--quick) var(--ease);
}

.card:has(:checked) {
  box-shadow: var(--glow);
  translate: 0 -0.6rem;
}

input {
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
}

input:enabled {
  cursor: pointer;
}

.locked .card-back {
  opacity: 0.6;
}

.tag {
  bottom: -0.9rem;
  left: 50%;
  height: 1.9rem;
  padding: 0 0.6rem;
  border-radius: 1rem;
  background: var(--parchment);
  color: var(--ink);
  translate: -50%;
}
</style>
