<script setup lang="ts">
import { useId } from 'vue';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { StopKind } from '@shared/battle/gauntlet/limits';
import type { Way } from '@shared/battle/gauntlet/model';
import { MARKS } from '../road/pictures';
import StopGround from '../road/StopGround.vue';

defineProps<{ stop: StopKind; way: Way; refused: boolean; playable: boolean; active: boolean }>();
defineEmits<{ sit: [] }>();

const id = useId();
</script>

<template>
  <StopGround class="stop-panel grid place-content-center justify-items-center gap-2" :stop data-testid="place">
    <component :is="MARKS[stop].icon" class="picture" aria-hidden="true" />
    <div :id class="text-center">
      <h2>{{ t(`gauntlet.stops.${stop}.name`) }}</h2>
      <p>{{ t(`gauntlet.stops.${stop}.${refused ? 'refused' : 'text'}`) }}</p>
    </div>
    <UiButton
      v-if="playable"
      class="mt-2"
      variant="primary"
      size="lg"
      :hotkey="String(way + 1)"
      :busy="!active"
      :data-next="way === 0 || undefined"
      :aria-describedby="id"
      @click="$emit('sit')"
    >
      {{ t('gauntlet.road.visit') }}
    </UiButton>
  </StopGround>
</template>

<style scoped>
.picture {
  color: oklch(0.88 0.1 var(--hue));
  font-size: 9.5rem;
}

h2 {
  font-size: 2rem;
}

p {
  font: 600 1.2rem var(--font-number);
}
</style>
