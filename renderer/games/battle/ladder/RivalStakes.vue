<script setup lang="ts">
import { computed } from 'vue';
import IconLose from '~icons/game-icons/card-burn';
import IconWin from '~icons/game-icons/card-pickup';
import IconClimb from '~icons/game-icons/ladder';
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/use-guide';
import type { Campaign } from '@shared/battle/campaign';
import type { RivalId } from '@shared/battle/model';
import { cardName, rivalName } from '../cards/card-text';
import { prospectsAgainst } from './stakes';

const { rivalId, campaign } = defineProps<{ rivalId: RivalId; campaign: Campaign }>();

const terms = computed(() => {
  const { prizes, captives, winsNeeded, opens, risk, displaced } = prospectsAgainst(campaign, rivalId);
  const win = captives > 0 ? 'ladder.stakes.prizeAndCaptives' : 'ladder.stakes.prize';
  const lose = displaced ? t('ladder.stakes.displaced', { card: cardName(displaced) }) : t(`ladder.stakes.${risk}`);
  const climb = opens
    ? t('ladder.stakes.opens', { count: winsNeeded, rival: rivalName(opens) }, winsNeeded)
    : t('ladder.stakes.finishes', { count: winsNeeded }, winsNeeded);
  return [
    { kind: 'win', icon: IconWin, text: t(win, { count: prizes }, prizes) },
    { kind: 'lose', icon: IconLose, text: lose },
    { kind: 'climb', icon: IconClimb, text: climb },
  ];
});

useGuide(() => {
  const lines = terms.value.map(({ kind, text }) => `${t(`ladder.stakes.headings.${kind}`)}: ${text}`);
  return `${rivalName(rivalId)}. ${lines.join(' ')}`;
});
</script>

<template>
  <ul class="rival-stakes" :aria-label="t('ladder.stakes.title')">
    <li v-for="{ kind, icon, text } in terms" :key="kind" :class="`is-${kind}`">
      <component :is="icon" aria-hidden="true" />
      <p>
        <span class="eyebrow">{{ t(`ladder.stakes.headings.${kind}`) }}</span>
        {{ text }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
.rival-stakes {
  display: grid;
  flex: 1;
  align-content: space-evenly;
  gap: var(--space-1);
  margin: 0;
  padding: var(--space-2) var(--space-3);
  border: var(--hairline) solid var(--line);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--felt-dark) 70%, transparent);
  font-size: var(--text-sm);
  line-height: 1.2;
  list-style: none;
}

li {
  --tone: var(--accent);
  display: flex;
  align-items: center;
  gap: var(--space-3);
}

.is-win {
  --tone: var(--good);
}

.is-lose {
  --tone: var(--bad);
}

svg {
  flex: none;
  width: 2.1rem;
  height: 2.1rem;
  color: var(--tone);
}

.eyebrow {
  display: block;
  color: var(--tone);
}
</style>
