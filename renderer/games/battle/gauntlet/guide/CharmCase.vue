<script setup lang="ts">
import IconLocked from '~icons/lucide/lock';
import { t } from '@renderer/i18n';
import { RUN_CHARM_IDS, type CharmId } from '@shared/battle/effects/charms';
import { BUILDS } from '@shared/battle/gauntlet/builds';
import TermPlate from '../../cards/effects/TermPlate.vue';

/** Every charm that runs offer, and those that are made for each other. */
const { closed = [] } = defineProps<{ closed?: readonly CharmId[] }>();
</script>

<template>
  <div class="charm-case grid gap-2">
    <ul class="charms plain-list grid">
      <li v-for="source in RUN_CHARM_IDS" :key="source" class="flex items-center gap-1">
        <TermPlate :source :class="{ closed: closed.includes(source) }" />
        <IconLocked v-if="closed.includes(source)" class="muted" role="img" :aria-label="t('collection.locked')" />
      </li>
    </ul>
    <h3>{{ t('gauntlet.help.charms.builds') }}</h3>
    <ul class="builds plain-list grid gap-2">
      <li v-for="(charms, build) in BUILDS" :key="build" class="flex items-center outlined rounded sunken">
        <strong class="flex-1 small-print text-heading" :title="t(`gauntlet.builds.${build}.idea`)">{{
          t(`gauntlet.builds.${build}.name`)
        }}</strong>
        <TermPlate v-for="source in charms" :key="source" :source show="picture" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.charms {
  --name-size: min(var(--text-md), 1.05rem);
  grid-template-columns: repeat(7, auto);
  gap: 0.15rem var(--space-2);
}

.closed :deep(.picture) {
  filter: grayscale(1);
  opacity: 0.55;
}

.builds {
  grid-template-columns: repeat(6, auto);

  li {
    padding: var(--space-1) var(--space-2);
  }
}
</style>
