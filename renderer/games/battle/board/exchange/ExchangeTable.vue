<script setup lang="ts">
import { computed } from 'vue';
import IconLock from '~icons/game-icons/padlock';
import { t } from '@renderer/i18n';
import type { CardId } from '@shared/battle/content/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import { cardOf } from '../common/frozen-cards';
import ResultBanner from '../common/ResultBanner.vue';
import CardSpotlight from './CardSpotlight.vue';
import PrizeOffer from './PrizeOffer.vue';
import { exchangeScene } from './prizes';
import SpotlightRays from './SpotlightRays.vue';

const { view, event } = defineProps<{
  view: BattleView;
  event: ShownBattleEvent | null;
  playable: boolean;
  active: boolean;
}>();
defineEmits<{ take: [card: CardId | null] }>();

const scene = computed(() => exchangeScene(view, event));
const opened = computed(() => view.exchange.scored?.opened);
const isOpening = computed(() => event?.type === 'scored');
const spotlit = computed(() => {
  const { prize, gift, captured, freed } = view.exchange;
  const ids = { won: [prize], gift: [gift], lost: [captured], home: freed };
  const kind = (['won', 'gift', 'lost', 'home'] as const).find((each) => each === scene.value);
  return (
    kind && { kind, cards: ids[kind].flatMap((id) => (id ? [cardOf(view, kind === 'lost' ? 'me' : 'them', id)] : [])) }
  );
});

/** All that one win has brought, side by side. */
const spoils = computed(() =>
  (['prize', 'gift'] as const).flatMap((kind) => {
    const id = view.exchange[kind];
    return id ? [{ kind, card: cardOf(view, 'them', id) }] : [];
  }),
);
</script>

<template>
  <div class="battle-table exchange-table grid place-items-center">
    <ResultBanner :view />
    <CardSpotlight
      v-if="spotlit"
      :key="spotlit.kind"
      v-bind="spotlit"
      :giver="rivalName(view.setup.rivalId)"
      :arriving="!!event"
    />
    <figure
      v-else-if="scene === 'opened' && opened"
      class="rival-opening relative grid gap-5 place-items-center"
      :class="{ opening: isOpening }"
    >
      <SpotlightRays :arriving="isOpening" />
      <div class="medal relative grid place-items-center">
        <RivalEmblem v-if="isOpening" :rival-id="opened" locked />
        <RivalEmblem class="lit" :rival-id="opened" />
        <IconLock v-if="isOpening" class="lock" aria-hidden="true" />
      </div>
      <figcaption class="relative grid justify-items-center text-center">
        <span class="eyebrow">{{ t('exchange.spotlight.opened') }}</span>
        <strong>{{ rivalName(opened) }}</strong>
        <span class="greeting rounded-lg text-balance paper flavour">{{ t(`cards.rivals.${opened}.greeting`) }}</span>
      </figcaption>
    </figure>
    <div v-else-if="scene === 'spoils'" class="spoils-row relative flex gap-5 fades-in">
      <SpotlightRays :arriving="false" />
      <figure v-for="{ kind, card } in spoils" :key="kind" class="relative text-center">
        <BattleCard class="shadow-md" :card />
        <figcaption>{{ t(`exchange.spoils.${kind}`) }}</figcaption>
      </figure>
      <figure v-if="opened" class="relative text-center">
        <div class="rival shadow-md p-4 grid gap-3 content-center night">
          <RivalEmblem :rival-id="opened" />
          <strong>{{ rivalName(opened) }}</strong>
        </div>
        <figcaption>{{ t('exchange.spoils.opened') }}</figcaption>
      </figure>
    </div>
    <PrizeOffer v-else :view :playable="playable && view.phase === 'exchange'" :active @take="$emit('take', $event)">
      <p v-if="view.exchange.declined" class="table-caption">{{ t('exchange.leftBehind') }}</p>
    </PrizeOffer>
  </div>
</template>

<style scoped>
.exchange-table {
  grid-template-rows: auto 1fr;
  padding-top: var(--space-2);
}

/* Two rows of prizes need the room. */
.exchange-table:has(.two-rows) .result-banner {
  height: 3.6rem;
  font-size: 2.2rem;
}

.spoils-row {
  --light-top: calc(50% - 1.4rem);
}

.spoils-row figure {
  width: 13.2rem;
}

.rival {
  aspect-ratio: 5 / 7;
  border: 0.2rem solid var(--brass);
  border-radius: 0.75rem;
  background: radial-gradient(circle at 50% 35%, var(--bg-lit), var(--bg));
}

.spoils-row :is(strong, figcaption) {
  color: var(--heading);
  font: 700 1.35rem / 1.15 var(--font-display);
}

.spoils-row figcaption {
  margin-top: var(--space-4);
}

.rival-opening {
  --light-top: 7.5rem;
  --light-size: 27rem;
  /* The star lands first. */
  --wait: calc(1100ms * var(--motion));
  margin-top: var(--space-5);
}

.medal > * {
  grid-area: 1 / 1;
  width: 15rem;
}

.medal > .lock {
  width: 7rem;
  height: 7rem;
  color: var(--brass-light);
  opacity: 0;
  animation: burst calc(1400ms * var(--motion)) ease-in;
}

.rival-opening strong {
  color: var(--heading);
  font: 700 2.4rem / 1.2 var(--font-display);
}

.greeting {
  max-width: 26rem;
  margin-top: var(--space-3);
  padding: var(--space-3) var(--space-5);
  font-size: 1.3rem;
  line-height: 1.15;
  rotate: -1.5deg;
}

.opening .lit {
  animation: fade-in var(--smooth) var(--wait) backwards;
}

.opening figcaption {
  animation: rise-in var(--slow) var(--wait) var(--ease) backwards;
}

@keyframes burst {
  0%,
  45%,
  65% {
    opacity: 1;
    transform: rotate(0);
  }

  55%,
  75% {
    opacity: 1;
    transform: rotate(14deg);
  }

  100% {
    transform: scale(2.4) rotate(-25deg);
  }
}
</style>
