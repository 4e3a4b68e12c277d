<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import IconBroken from '~icons/game-icons/broken-shield';
import IconSeal from '~icons/game-icons/wax-seal';
import IconVerify from '~icons/lucide/shield-check';
import { formatNumber, t } from '@renderer/i18n';
import SeedFacts from '@renderer/play/SeedFacts.vue';
import { attempt } from '@renderer/state';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { GameHeader } from '@shared/contract/play';
import type { Verdict } from '@shared/core/record';

/** `game` is null for a record that cannot be read. */
const { gameId } = defineProps<{ gameId: number; game: GameHeader | null; size: 'sm' | 'md' }>();
const emit = defineEmits<{ click: [] }>();

const verdict = shallowRef<Verdict | null>(null);
const open = ref(false);
const checking = ref(false);

const explanation = computed(() => {
  const found = verdict.value;
  if (!found) return '';
  if (found.genuine) return t('replay.verify.matches', { count: formatNumber(found.events) });
  if (!('step' in found)) return t(`replay.verify.faults.${found.fault}`);
  return t(`replay.verify.faults.${found.step === 0 ? 'opening' : found.fault}`, { step: formatNumber(found.step) });
});

async function verify(): Promise<void> {
  emit('click');
  checking.value = true;
  const result = await attempt('history.verify', { gameId });
  checking.value = false;
  if (!result.ok) return;
  verdict.value = result.value;
  open.value = true;
  playSound(result.value.genuine ? 'score' : 'error');
}
</script>

<template>
  <UiButton :size :icon="IconVerify" hotkey="f" :busy="checking" @click="verify">{{
    t('replay.verify.action')
  }}</UiButton>
  <UiDialog
    v-if="verdict"
    v-model:open="open"
    :title="t(verdict.genuine ? 'replay.verify.genuine' : 'replay.verify.altered')"
    :description="explanation"
  >
    <div class="seal felt flex items-center gap-4 p-4" :class="{ 'red-felt': !verdict.genuine }">
      <component :is="verdict.genuine ? IconSeal : IconBroken" aria-hidden="true" />
      <p class="flavour">{{ t(verdict.genuine ? 'replay.verify.meaning' : 'replay.verify.doubt') }}</p>
    </div>
    <SeedFacts v-if="game" :game />
  </UiDialog>
</template>

<style scoped>
.seal {
  border: var(--hairline) solid var(--brass-dark);
  border-radius: var(--radius-lg);
  font-size: var(--text-lg);
  line-height: 1.25;
}

.seal svg {
  color: var(--brass);
  font-size: 4rem;
  animation: stamp var(--slow) var(--ease-pop);
}

.red-felt svg {
  color: var(--bad);
}

@keyframes stamp {
  from {
    opacity: 0;
    transform: scale(1.8) rotate(-20deg);
  }
}
</style>
