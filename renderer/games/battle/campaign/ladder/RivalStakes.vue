<script setup lang="ts">
import { computed } from 'vue';
import IconLose from '~icons/game-icons/card-burn';
import IconWin from '~icons/game-icons/card-pickup';
import IconGift from '~icons/game-icons/present';
import { t } from '@renderer/i18n';
import { useGuide } from '@renderer/ui/announce';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { beats, starsOf, type RivalId } from '@shared/battle/content/rivals';
import { cardName, rivalName } from '../../cards/faces/card-text';
import { describeClimb, describeThirdStar } from '../../cards/rivals/star-words';
import StarRow from '../../cards/rivals/StarRow.vue';
import { prospectsAgainst } from './stakes';

const { rivalId, campaign, houseRules } = defineProps<{ rivalId: RivalId; campaign: Campaign; houseRules: boolean }>();

const prospects = computed(() => prospectsAgainst(campaign, rivalId, houseRules));
const terms = computed(() => {
  const { prizes, captives, score, opens, gift, winsToGift, risk, displaced } = prospects.value;
  const win = captives > 0 ? 'ladder.stakes.prizeAndCaptives' : 'ladder.stakes.prize';
  const lose = displaced ? t('ladder.stakes.displaced', { card: cardName(displaced) }) : t(`ladder.stakes.${risk}`);
  const { goal, need } = beats(score) ? describeThirdStar(score) : describeClimb(score, rivalId, opens);
  const given = gift && t('ladder.stakes.gift', { card: cardName(gift) }, winsToGift);
  return [
    { kind: 'climb', icon: null, heading: goal, text: need },
    ...(given ? [{ kind: 'gift', icon: IconGift, heading: t('collection.gift'), text: given }] : []),
    { kind: 'win', icon: IconWin, heading: t('ladder.stakes.headings.win'), text: t(win, { count: prizes }, prizes) },
    { kind: 'lose', icon: IconLose, heading: t('ladder.stakes.headings.lose'), text: lose },
  ];
});

useGuide(() => `${rivalName(rivalId)}. ${terms.value.map(({ heading, text }) => `${heading}: ${text}`).join(' ')}`);
</script>

<template>
  <ul class="rival-stakes grid flex-1 gap-1 outlined rounded" :aria-label="t('ladder.stakes.title')">
    <li
      v-for="{ kind, icon, heading, text } in terms"
      :key="kind"
      class="flex items-center gap-2"
      :class="`is-${kind}`"
    >
      <component :is="icon" v-if="icon" aria-hidden="true" />
      <StarRow v-else :stars="starsOf(prospects.score)" />
      <p>
        <span class="eyebrow">{{ heading }}</span>
        {{ text }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
.rival-stakes {
  align-content: space-evenly;
  margin: 0;
  padding: var(--space-2) var(--space-3);
  background: color-mix(in srgb, var(--felt-dark) 70%, transparent);
  font-size: var(--text-sm);
  line-height: 1.2;
  list-style: none;
}

/* Captives share the column. */
.rival-stakes:not(:last-child) {
  font-size: min(var(--text-sm), 0.92rem);
  line-height: 1.15;

  .eyebrow {
    font-size: min(var(--text-xs), 0.85rem);
  }
}

li {
  --tone: var(--accent);
}

.is-win {
  --tone: var(--good);
}

.is-lose {
  --tone: var(--bad);
}

.star-row {
  font-size: 1.3rem;
}

.star-row:has(:nth-child(3)) {
  font-size: 0.87rem;
}

li > svg {
  width: 2.7rem;
  height: 2.1rem;
  color: var(--tone);
}

.eyebrow {
  display: block;
  color: var(--tone);
}
</style>
