<script setup lang="ts">
import { useFocus } from '@vueuse/core';
import { computed, ref, useTemplateRef, watchEffect } from 'vue';
import IconAdvised from '~icons/lucide/lightbulb';
import IconKept from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import { ROLL_MS } from './timing';

const props = defineProps<{
  place: number;
  face: number;
  kept: boolean;
  rolling: boolean;
  advised?: boolean;
  dimmed?: boolean;
  /** False for a die that only shows: the computer's, or one of a turn that is over. */
  choosable: boolean;
}>();
defineEmits<{ toggle: [] }>();

const name = computed(() => {
  const blanks = { place: props.place + 1, face: props.face };
  if (props.rolling) return t('yahtzee.tray.rollingDie', blanks);
  const marks = (['kept', 'advised'] as const).filter((mark) => props[mark]).map((mark) => t(`yahtzee.tray.${mark}`));
  return [t('yahtzee.tray.die', blanks), ...marks].join('. ');
});

// A screen reader speaks each change of the focused button, also while the computer is playing with that die.
const { focused } = useFocus(useTemplateRef('die'));
const pressed = ref(props.kept);
watchEffect(() => {
  if (props.choosable || !focused.value) pressed.value = props.kept;
});

/** Thrown dice lie a little askew, and always the same way for the same roll. */
const lie = computed(() => {
  const mix = props.face * 7 + props.place * 11;
  return {
    '--tilt': `${((mix % 9) - 4) * 3.5}deg`,
    '--drift': `calc(${((mix % 5) - 2) * 0.06} * var(--floor))`,
    '--spin': props.place % 2 === 0 ? 1 : -1,
    '--tumble': `${ROLL_MS - ((props.place * 3) % 5) * 20}ms`,
    '--from': `${(2 - props.place) * 0.5}em`,
  };
});
</script>

<template>
  <button
    ref="die"
    type="button"
    class="tray-die bare-button relative"
    :class="{ 'is-kept': kept, 'is-rolling': rolling, 'is-dimmed': dimmed }"
    :style="lie"
    :tabindex="choosable ? undefined : -1"
    :aria-disabled="!choosable || undefined"
    :aria-label="name"
    :aria-pressed="pressed"
    :aria-keyshortcuts="choosable ? String(place + 1) : undefined"
    @click="choosable && $event.detail <= 1 && $emit('toggle')"
  >
    <span class="socket grid place-items-center"><IconKept aria-hidden="true" /></span>
    <span class="carrier absolute flex">
      <DieFace :face :tumbling="rolling" />
      <span v-if="advised" class="advised roundel absolute"><IconAdvised aria-hidden="true" /></span>
    </span>
    <span class="caption absolute flex items-center justify-center gap-1" aria-hidden="true">
      <span v-if="kept" class="kept-label">{{ t('yahtzee.tray.kept') }}</span>
      <kbd v-if="choosable" :data-key="place + 1" />
    </span>
  </button>
</template>

<style scoped>
.tray-die {
  width: 1.36em;
  height: calc(var(--floor) + 1.3em + 1.7rem);
  outline: none;
}

.tray-die:not([aria-disabled]) {
  cursor: pointer;
}

.socket,
.is-kept::before {
  position: absolute;
  top: calc(var(--floor) + 0.12em);
  left: 0.09em;
  width: 1.18em;
  height: 1.18em;
  border-radius: 0.24em;
}

/* Under the layer that parts the tray from the dice, so it is painted once. */
.socket {
  z-index: -2;
  border: var(--hairline) solid rgb(217 174 91 / 0.45);
  background: linear-gradient(rgb(0 0 0 / 0.75), rgb(0 0 0 / 0.42) 0.18em);
  color: rgb(217 174 91 / 0.35);

  svg {
    width: 0.3em;
    height: 0.3em;
  }
}

.carrier {
  top: calc(var(--floor) / 2 - 0.5em);
  left: 0.18em;
  border-radius: 0.17em;
  transform: translateY(var(--drift)) rotate(var(--tilt));
  transition: transform var(--smooth) var(--ease) var(--keep-delay, 0s);
}

.tray-die:hover:not(.is-kept, [aria-disabled]) .carrier {
  transform: translateY(var(--drift)) rotate(calc(var(--tilt) / 2)) scale(1.05);
}

.tray-die:focus-visible .carrier {
  outline: 0.2rem solid var(--focus);
  outline-offset: 0.45rem;
}

.is-kept {
  .carrier {
    transform: translateY(calc(var(--floor) / 2 + 0.7em));
  }

  &::before {
    content: '';
    border: 0.14rem solid var(--brass);
    box-shadow: var(--glow);
    animation: fade-in var(--smooth) var(--keep-delay, 0s) backwards;
  }
}

.is-dimmed .die-face::after {
  content: '';
  position: absolute;
  inset: -0.6px -0.6px -0.035em;
  border-radius: 0.17em;
  background: rgb(0 0 0 / 0.38);
}

.is-rolling .carrier {
  z-index: 1;
  animation: throw calc(var(--tumble) * var(--motion)) ease-out;
}

.advised {
  top: -0.13em;
  right: -0.13em;
  width: 0.36em;
  height: 0.36em;
  border: var(--hairline) solid var(--brass-dark);
  background: var(--brass-fill) var(--brass);
  box-shadow: var(--shadow-sm);
  color: var(--on-brass);

  svg {
    width: 0.23em;
    height: 0.23em;
  }
}

.caption {
  inset: auto 0 0;
  height: 1.5rem;
  color: var(--brass-light);
  font: 600 0.85rem var(--font-number);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.kept-label {
  animation: fade-in var(--smooth) var(--keep-delay, 0s) backwards;
}

kbd::before {
  content: attr(data-key);
}

@keyframes throw {
  0% {
    transform: translate(var(--from), 0.9em) scale(1.25);
  }

  40% {
    transform: translate(calc(var(--from) * -0.12), -0.2em) scale(0.96);
  }

  65% {
    transform: translate(0, calc(var(--drift) + 0.08em)) rotate(var(--tilt)) scale(1.07);
  }
}
</style>
