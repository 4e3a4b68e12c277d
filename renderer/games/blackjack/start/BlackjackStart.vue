<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import IconDealer from '~icons/game-icons/bow-tie';
import IconGoal from '~icons/game-icons/bullseye';
import IconDeck from '~icons/game-icons/card-draw';
import IconSit from '~icons/game-icons/poker-hand';
import IconStakes from '~icons/game-icons/two-coins';
import IconHelp from '~icons/lucide/book-open';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state/app';
import { useGuide } from '@renderer/ui/announce';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { CASINO } from '@shared/blackjack/casino/model';
import { CLASSIC } from '@shared/core/terms';
import CardFan from '../cards/CardFan.vue';
import ChipStack from '../cards/ChipStack.vue';
import PracticePanel from './PracticePanel.vue';
import { useSeat } from './use-seat';

const RULES = { goal: IconGoal, dealer: IconDealer, deck: IconDeck, stakes: IconStakes };

const app = useAppStore();
const { isWaiting, sit } = useSeat(CLASSIC);
const casino = useSeat(CASINO);
const sitButton = useTemplateRef('sitButton');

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
        <h2>{{ t(isWaiting('regular') ? 'blackjack.start.waiting' : 'blackjack.start.title') }}</h2>
        <p>{{ t('blackjack.start.text') }}</p>
        <UiButton ref="sitButton" variant="primary" size="lg" hotkey="p" :icon="IconSit" @click="sit('regular')">
          {{ t(isWaiting('regular') ? 'blackjack.start.continue' : 'blackjack.start.sit') }}
        </UiButton>
      </section>

      <UiPanel class="rules" :title="t('blackjack.start.rules')">
        <ul>
          <li v-for="(icon, rule) in RULES" :key="rule">
            <component :is="icon" aria-hidden="true" />{{ t(`blackjack.start.${rule}`) }}
          </li>
        </ul>
      </UiPanel>

      <PracticePanel class="practice" :variant="CLASSIC" :text="t('blackjack.start.practiceText')" />

      <section class="casino felt casino-felt">
        <ChipStack :amount="400" with-change />
        <div>
          <h2>{{ t('casino.name') }}</h2>
          <p>{{ t(casino.isWaiting('regular') ? 'blackjack.start.waiting' : 'casino.start.subtitle') }}</p>
        </div>
        <UiButton size="lg" hotkey="c" to="/casino">{{ t('casino.statistics.emptyAction') }}</UiButton>
      </section>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.start {
  display: grid;
  flex: 1;
  grid-template: 1fr auto 5.6rem / 1fr 27rem;
  gap: var(--space-4) var(--space-5);
}

.table,
.practice {
  grid-row: span 2;
}

.casino {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: var(--space-4);
  padding: var(--space-2) var(--space-4);
  border: var(--hairline) solid var(--line-strong);
  border-radius: var(--radius-lg);
  box-shadow: var(--shadow);
}

.casino p {
  font-size: var(--text-sm);
}

.table {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-5);
  text-align: center;
}

.table h2 {
  margin-top: 3.4rem;
  font-size: var(--text-2xl);
}

.table p {
  max-width: 32rem;
}

.table .ui-button {
  min-width: 16rem;
  margin-top: var(--space-2);
}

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
