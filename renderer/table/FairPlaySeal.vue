<script setup lang="ts">
import { computed, ref } from 'vue';
import IconSealed from '~icons/lucide/fingerprint';
import IconOpened from '~icons/lucide/key-round';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { GameHeader } from '@shared/contract/play';

const SHOWN_DIGITS = 8;

const { game } = defineProps<{ game: GameHeader }>();
const open = ref(false);
const digits = computed(() => (game.seed ?? game.fingerprint).slice(0, SHOWN_DIGITS));
</script>

<template>
  <UiButton class="seal" variant="ghost" size="sm" :icon="game.seed ? IconOpened : IconSealed" @click="open = true">
    {{ t(game.seed ? 'play.fair.seed' : 'play.fair.fingerprint') }} {{ digits }}
  </UiButton>
  <UiDialog v-model:open="open" :title="t('play.fair.title')" :description="t('play.fair.text')">
    <dl>
      <dt class="eyebrow">{{ t('play.fair.fingerprint') }}</dt>
      <dd class="well">
        <code data-testid="fingerprint">{{ game.fingerprint }}</code>
      </dd>
      <dt class="eyebrow">{{ t('play.fair.seed') }}</dt>
      <dd class="well">
        <code v-if="game.seed" data-testid="seed">{{ game.seed }}</code>
        <span v-else class="muted">{{ t('play.fair.sealed') }}</span>
      </dd>
    </dl>
  </UiDialog>
</template>

<style scoped>
.seal {
  color: var(--text-muted);
}

dd {
  margin: var(--space-1) 0 var(--space-3);
  padding-block: var(--space-2);
}

code {
  user-select: all;
}
</style>
