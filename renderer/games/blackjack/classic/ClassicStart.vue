<script setup lang="ts">
import IconDealer from '~icons/game-icons/bow-tie';
import IconGoal from '~icons/game-icons/bullseye';
import IconDeck from '~icons/game-icons/card-draw';
import IconStakes from '~icons/game-icons/two-coins';
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/announce';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import { CLASSIC } from '@shared/core/terms';
import ChipStack from '../cards/ChipStack.vue';
import StartScreen from '../table/StartScreen.vue';

const RULES = { goal: IconGoal, dealer: IconDealer, deck: IconDeck, stakes: IconStakes };

useGuide(() => ['text', ...Object.keys(RULES), 'keys'].map((line) => t(`blackjack.start.${line}`)).join(' '));
</script>

<template>
  <StartScreen
    :variant="CLASSIC"
    :title="t('blackjack.name')"
    :subtitle="t('blackjack.start.subtitle')"
    :fan="['TC', 'JD', 'QS', 'KH', 'AS']"
    help-path="/help/blackjack"
    :practice-text="t('blackjack.start.practiceText')"
  >
    <template #default="{ waiting }">
      <h2 class="welcome text-2xl">{{ t(waiting ? 'blackjack.start.waiting' : 'blackjack.start.title') }}</h2>
      <p class="pitch">{{ t('blackjack.start.text') }}</p>
    </template>
    <template #beside>
      <UiPanel class="rules grid" :title="t('blackjack.start.rules')">
        <ul class="plain-list grid gap-3">
          <li v-for="(icon, rule) in RULES" :key="rule" class="flex items-center gap-4 leading-tight">
            <component :is="icon" class="text-accent" aria-hidden="true" />{{ t(`blackjack.start.${rule}`) }}
          </li>
        </ul>
      </UiPanel>
    </template>
    <template #below="{ casinoWaiting }">
      <section class="door felt casino-felt outlined-strong grid items-center gap-4 rounded-lg shadow-md">
        <ChipStack :amount="400" with-change />
        <div>
          <h2>{{ t('casino.name') }}</h2>
          <p class="text-sm">{{ t(casinoWaiting ? 'blackjack.start.waiting' : 'casino.start.subtitle') }}</p>
        </div>
        <UiButton size="lg" hotkey="c" to="/casino">{{ t('casino.statistics.emptyAction') }}</UiButton>
      </section>
    </template>
  </StartScreen>
</template>

<style scoped>
.welcome {
  margin-top: 3.4rem;
}

.pitch {
  max-width: 32rem;
  margin-bottom: var(--space-2);
}

.rules {
  grid-template-rows: auto 1fr;
}

li {
  font-size: max(1.1rem, var(--text-md));
}

li svg {
  width: 3rem;
  height: 3rem;
}

.door {
  grid-template-columns: auto 1fr auto;
  padding: var(--space-2) var(--space-4);
}
</style>
