<script setup lang="ts">
import { computed, onMounted, useId, useTemplateRef } from 'vue';
import IconLift from '~icons/lucide/eye';
import type { Presenter } from '@renderer/play/presenter';
import { dialogIsOpen } from '@renderer/ui/hotkeys';
import SeatMedal from '@renderer/ui/SeatMedal.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameUpdate } from '@shared/contract/play';
import type { Side } from '@shared/core/terms';
import { curtainWords } from './curtain-words';

const { game, presenter } = defineProps<{ game: GameUpdate; seat: Side; presenter: Presenter }>();
defineEmits<{ lift: [] }>();

const id = useId();
const button = useTemplateRef('button');
const words = computed(() => curtainWords(game, presenter));

onMounted(() => dialogIsOpen() || button.value?.focus());
</script>

<template>
  <section class="curtain night" :aria-labelledby="id" data-testid="curtain">
    <div class="drape" aria-hidden="true" />
    <div class="drape right" aria-hidden="true" />
    <div class="valance" aria-hidden="true" />
    <div class="notice grid place-items-center">
      <div class="card ui-panel grid justify-items-center gap-3 text-center">
        <SeatMedal class="medal" :seat />
        <h2 :id class="text-2xl">{{ words.title }}</h2>
        <p class="flavour text-lg">{{ words.text }}</p>
        <ul v-if="words.news.length > 0" class="grid gap-2 text-muted plain-list w-full rule-above">
          <li v-for="(line, at) in words.news" :key="at">{{ line }}</li>
        </ul>
      </div>
      <!-- Below where any card lay, so that a click meant for the table cannot land on it. -->
      <UiButton ref="button" variant="primary" size="lg" hotkey="g" :icon="IconLift" @click="$emit('lift')">
        {{ words.lift }}
      </UiButton>
    </div>
  </section>
</template>

<style scoped>
.curtain {
  --velvet: #6d1524;
  --velvet-light: #92222f;
  --velvet-dark: #33080f;
  position: absolute;
  z-index: 10;
  inset: 3rem 0 0;
  overflow: clip;
}

.drape {
  position: absolute;
  inset: 0 50% 0 0;
  background:
    linear-gradient(rgb(0 0 0 / 0.45), transparent 30% 70%, rgb(0 0 0 / 0.5)),
    repeating-linear-gradient(90deg, transparent 0, rgb(0 0 0 / 0.22) 4.1rem, transparent 9.7rem),
    repeating-linear-gradient(
      90deg,
      var(--velvet-dark) 0,
      var(--velvet) 1.1rem,
      var(--velvet-light) 2.1rem,
      var(--velvet) 3rem,
      var(--velvet-dark) 4rem
    );
  border-bottom: 0.45rem solid var(--brass-dark);
  animation: draw var(--slow) var(--ease);
}

.right {
  inset: 0 0 0 50%;
  scale: -1 1;
}

.valance {
  position: absolute;
  inset: 0 0 auto;
  --swag: 5.4rem 3.4rem at 50% 0;
  height: 3.6rem;
  border-top: 0.3rem solid var(--brass);
  background: radial-gradient(
      var(--swag),
      var(--velvet-dark) 15%,
      var(--velvet-light) 40%,
      var(--velvet-dark) 55%,
      var(--velvet-light) 78%,
      var(--velvet) 90%,
      var(--brass) 92%,
      var(--brass-dark) 98%,
      transparent
    )
    top / 10rem 100%;
  animation: fade-in var(--slow);
}

.notice {
  position: absolute;
  inset: 0;
  grid-template-rows: 1fr auto;
  padding: 4rem 0 1.2rem;
  animation: fade-in var(--slow);
}

.card {
  width: 42rem;
  padding: 0 var(--space-6) var(--space-6);
  box-shadow: var(--shadow-lg);
  overflow-wrap: anywhere;
}

.medal {
  width: 7.5rem;
  margin-top: -3.75rem;
  box-shadow: var(--glow);
}

ul {
  margin: var(--space-2) 0 0;
  padding: var(--space-4) 0 0;
}

.curtain-leave-active {
  pointer-events: none;
  transition: opacity var(--quick) calc(var(--slow) - var(--quick));
}

.curtain-leave-active > * {
  transition:
    transform var(--slow) var(--ease),
    opacity var(--quick);
}

.curtain-leave-to,
.curtain-leave-to > :not(.drape) {
  opacity: 0;
}

.curtain-leave-to .drape {
  transform: translateX(-100%);
}

@keyframes draw {
  from {
    transform: translateX(-100%);
  }
}
</style>
