<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconPractice from '~icons/game-icons/abacus';
import IconDealer from '~icons/game-icons/bow-tie';
import IconGoal from '~icons/game-icons/bullseye';
import IconDeck from '~icons/game-icons/card-draw';
import IconSit from '~icons/game-icons/poker-hand';
import IconStakes from '~icons/game-icons/two-coins';
import IconHelp from '~icons/lucide/book-open';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { useLaunchStore } from '@renderer/table/launch';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { useGuide } from '@renderer/ui/use-guide';
import { MAX_SEED_TEXT_LENGTH } from '@shared/core/limits';
import type { Mode } from '@shared/core/terms';
import CardFan from '../playing-cards/CardFan.vue';

const RULES = { goal: IconGoal, dealer: IconDealer, deck: IconDeck, stakes: IconStakes };

const app = useAppStore();
const launch = useLaunchStore();
const seed = useKept('seed', '');
const sitButton = useTemplateRef('sitButton');

function isSuspended(mode: Mode): boolean {
  return app.inProgress.some((game) => game.kind === 'blackjack' && game.mode === mode);
}

async function sit(mode: 'regular' | 'practice'): Promise<void> {
  const kind = 'blackjack';
  if (isSuspended(mode)) await launch.goTo({ kind, mode });
  else await launch.start(mode === 'regular' ? { kind, mode } : { kind, mode, seed: seed.value.trim() || undefined });
}

onMounted(() => {
  sitButton.value?.focus();
  void app.refresh();
});

useGuide(() => ['text', ...Object.keys(RULES), 'keys'].map((line) => t(`blackjack.start.${line}`)).join(' '));
</script>

<template>
  <ScreenFrame :title="t('blackjack.name')" :subtitle="t('blackjack.start.subtitle')" fill keyed>
    <template #actions>
      <UiButton :icon="IconHelp" to="/help/blackjack">{{ t('blackjack.start.help') }}</UiButton>
    </template>
    <div class="start">
      <section class="table felt rimmed">
        <CardFan :cards="['TC', 'JD', 'QS', 'KH', 'AS']" />
        <h2>{{ t(isSuspended('regular') ? 'blackjack.start.waiting' : 'blackjack.start.title') }}</h2>
        <p>{{ t('blackjack.start.text') }}</p>
        <UiButton ref="sitButton" variant="primary" size="lg" hotkey="p" :icon="IconSit" @click="sit('regular')">
          {{ t(isSuspended('regular') ? 'blackjack.start.continue' : 'blackjack.start.sit') }}
        </UiButton>
      </section>

      <UiPanel class="rules" :title="t('blackjack.start.rules')">
        <ul>
          <li v-for="(icon, rule) in RULES" :key="rule">
            <component :is="icon" aria-hidden="true" />{{ t(`blackjack.start.${rule}`) }}
          </li>
        </ul>
      </UiPanel>

      <UiPanel :title="t('common.modes.practice')" :icon="IconPractice">
        <form @submit.prevent="sit('practice')">
          <p class="muted">{{ t('blackjack.start.practiceText') }}</p>
          <p v-if="isSuspended('practice')">{{ t('blackjack.start.practiceWaiting') }}</p>
          <UiTextField
            v-else
            v-model="seed"
            :label="t('blackjack.start.seed')"
            :hint="t('blackjack.start.seedHint')"
            :maxlength="MAX_SEED_TEXT_LENGTH"
          />
          <UiButton type="submit">
            {{ t(isSuspended('practice') ? 'blackjack.start.continuePractice' : 'blackjack.start.practise') }}
          </UiButton>
        </form>
      </UiPanel>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.start {
  display: grid;
  flex: 1;
  grid-template: 1fr auto / 1fr 27rem;
  gap: var(--space-5);
}

.table {
  display: grid;
  grid-row: span 2;
  place-content: center;
  justify-items: center;
  gap: var(--space-4);
  padding: var(--space-5);
  text-align: center;
}

.table h2 {
  margin-top: 4rem;
  font-size: var(--text-2xl);
}

.table p {
  max-width: 32rem;
}

.table .ui-button {
  min-width: 16rem;
  margin-top: var(--space-2);
}

form,
ul {
  display: grid;
  gap: var(--space-3);
}

.rules {
  display: grid;
  grid-template-rows: auto 1fr;
}

ul {
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  font-size: max(1.1rem, var(--text-md));
  line-height: 1.25;
}

li svg {
  width: 3rem;
  height: 3rem;
  color: var(--accent);
}
</style>
