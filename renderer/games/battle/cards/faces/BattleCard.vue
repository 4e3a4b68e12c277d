<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import type { CardId, Lane } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { printedCard, type ShownCard, type ValueName } from './card-look';
import { cardName, spokenCard } from './card-text';
import CardArt from './CardArt.vue';
import CardSigns from './CardSigns.vue';
import CardValues from './CardValues.vue';
import TypeIcon from './TypeIcon.vue';

const { card, missing } = defineProps<{
  card: ShownCard | CardId;
  /** The lane that it stands in. The values that point off the board from there are dimmed. */
  lane?: Lane | null;
  highlight?: ValueName | null;
  /** Not in the player's collection. */
  missing?: boolean;
  /** Something around the card already names it. */
  decorative?: boolean;
}>();

const printed = computed(() => printedCard(card));
const name = computed(() => cardName(printed.value.id));
const label = computed(() => (missing ? t('cards.spokenMissing', { card: spokenCard(card) }) : spokenCard(card)));
</script>

<template>
  <span
    class="battle-card"
    :class="[`type-${printed.type}`, { missing }]"
    :data-card="printed.id"
    :role="decorative ? undefined : 'img'"
    :aria-label="decorative ? undefined : label"
    :aria-hidden="decorative || undefined"
  >
    <CardArt class="absolute inset-0 w-full h-full art" :card="cardById(printed.id)" />
    <span class="name absolute grid place-content-center text-balance" :class="{ long: name.length > 16 }">{{
      name
    }}</span>
    <span class="flavour absolute grid place-content-center text-balance">{{
      t(`cards.cards.${printed.id}.flavour`)
    }}</span>
    <span class="type absolute flex items-center">
      <TypeIcon :type="printed.type" />
      <span class="type-name">{{ t(`cards.types.${printed.type}`) }}</span>
    </span>
    <CardSigns :card="printed" />
    <CardValues class="absolute inset-0 w-full h-full" :card="printed" :lane :highlight />
  </span>
</template>

<style scoped>
/* The card is printed matter: it keeps its own inks in every theme. One cqw is two units of its drawing. */
.battle-card {
  /* Whoever scales a card down says by how much, so that its text stays readable. */
  --least: calc(var(--smallest-text) / var(--shrunk, 1));
  container: card / inline-size;
  position: relative;
  display: block;
  aspect-ratio: 5 / 7;
  border-radius: 5.5% / 3.9%;
  color: #fff;
  text-align: center;
  user-select: none;
  forced-color-adjust: none;
}

.name {
  inset: 86.5cqw 5cqw auto;
  height: 13.5cqw;
  font: 700 max(8.2cqw, var(--least)) / 0.95 var(--font-display);
}

.name.long {
  inset-inline: 3cqw;
  font-size: max(6.6cqw, var(--least));
}

.flavour {
  inset: 100.5cqw 6cqw auto;
  height: 13.5cqw;
  color: #e9e2d0;
  font: italic 500 max(6.3cqw, var(--least)) / 0.98 var(--font-flavour);
}

.type {
  top: 78.2cqw;
  left: 5.5cqw;
  gap: 1cqw;
  padding: 0.8cqw 2.4cqw 0.8cqw 1.4cqw;
  border-radius: 4cqw;
  background: #0b0a10d9;
  font: 600 max(5.6cqw, var(--least)) / 1 var(--font-number);
}

.missing .art {
  filter: grayscale(1) brightness(0.55) contrast(0.9);
}

.missing::after {
  content: '';
  position: absolute;
  inset: 0;
  border: 0.12rem dashed #c9c6bd;
  border-radius: inherit;
}

/* The small print would be too small to read. CardArt makes room for the name at the same width. */
@container card (width < max(9.6rem, 150px)) {
  .name,
  .name.long {
    inset: auto 5cqw 28.5cqw;
    height: auto;
    min-height: 18cqw;
    font: 600 max(11.5cqw, var(--least)) / 0.8 var(--font-number);
  }

  .name.long {
    font-size: max(10cqw, var(--least));
  }

  .type {
    top: 79cqw;
    padding: 1.6cqw;
    border-radius: 50%;
    font-size: 9cqw;
  }

  .flavour,
  .type-name {
    display: none;
  }
}

/* The name outgrows its banner, and may take a second line over the picture. */
@container card (width < 88px) {
  .name,
  .name.long {
    z-index: 1;
    inset-inline: 3cqw;
    padding: 1px 2cqw 2px;
    border-radius: 2cqw;
    background: var(--type-deep);
    line-height: 0.9;
  }

  .type {
    top: 62cqw;
  }
}
</style>
