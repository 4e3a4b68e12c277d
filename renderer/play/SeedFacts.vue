<script setup lang="ts">
import { ref } from 'vue';
import IconLess from '~icons/lucide/chevron-down';
import IconMore from '~icons/lucide/chevron-right';
import IconCopy from '~icons/lucide/copy';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import type { GameHeader } from '@shared/contract/play';

defineProps<{ game: Pick<GameHeader, 'seed' | 'fingerprint'> }>();
const isShown = ref(false);
const copied = ref<boolean | null>(null);

async function copy(seed: string): Promise<void> {
  copied.value = await navigator.clipboard.writeText(seed).then(
    () => true,
    () => false,
  );
}
</script>

<template>
  <UiButton
    class="more"
    variant="ghost"
    size="sm"
    :icon="isShown ? IconLess : IconMore"
    :aria-expanded="isShown"
    @click="isShown = !isShown"
  >
    {{ t('play.fair.show') }}
  </UiButton>
  <template v-if="isShown">
    <p class="muted">{{ t('play.fair.proof.text') }}</p>
    <dl>
      <dt class="eyebrow">{{ t('play.fair.proof.fingerprint') }}</dt>
      <dd class="well">
        <code data-testid="fingerprint">{{ game.fingerprint }}</code>
      </dd>
      <dt class="eyebrow">{{ t('play.fair.proof.seed') }}</dt>
      <dd class="well">
        <code v-if="game.seed" data-testid="seed">{{ game.seed }}</code>
        <span v-else class="muted">{{ t('play.fair.proof.sealed') }}</span>
      </dd>
    </dl>
    <div v-if="game.seed" class="flex flex-wrap items-center gap-3">
      <UiButton size="sm" :icon="IconCopy" @click="copy(game.seed)">{{ t('common.copySeed') }}</UiButton>
      <p role="status">{{ copied === null ? '' : t(copied ? 'common.seedCopied' : 'common.notCopied') }}</p>
    </div>
  </template>
</template>

<style scoped>
.more {
  align-self: start;
}

dd {
  margin: var(--space-1) 0 var(--space-3);
  padding-block: var(--space-2);
}

dd:last-child {
  margin-bottom: 0;
}

code {
  user-select: all;
}
</style>
