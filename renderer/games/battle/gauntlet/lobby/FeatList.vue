<script setup lang="ts">
import IconDone from '~icons/lucide/check';
import { t } from '@renderer/i18n';
import UiBadge from '@renderer/ui/UiBadge.vue';
import type { Lobby } from '@shared/battle/campaign/gauntlet-progress';
import { FEAT_IDS } from '@shared/battle/gauntlet/kits';
import FeatRewards from './FeatRewards.vue';
import { featTask } from './words';

defineProps<{ lobby: Lobby }>();
</script>

<template>
  <p class="muted">{{ t('gauntlet.lobby.featsText') }}</p>
  <ul class="feat-list plain-list grid grid-cols-3 gap-3">
    <li v-for="feat in FEAT_IDS" :key="feat" class="grid content-between gap-2 p-3 outlined rounded sunken">
      <p class="flex items-start justify-between gap-2 leading-tight">
        {{ featTask(feat) }}
        <UiBadge v-if="feat in lobby.feats" class="flex-none" tone="good"
          ><IconDone aria-hidden="true" />{{ t('gauntlet.lobby.done') }}</UiBadge
        >
      </p>
      <FeatRewards :feats="[feat]" />
    </li>
  </ul>
</template>
