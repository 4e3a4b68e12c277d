<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { BattleView } from '@shared/battle/rules/model';
import { SIDES } from '@shared/core/terms';
import CharmToken from '../../cards/effects/CharmToken.vue';
import ElementsWheel from '../../cards/effects/ElementsWheel.vue';
import RuleBadge from '../../cards/effects/RuleBadge.vue';
import { foeName } from '../../cards/faces/card-text';

const { view } = defineProps<{ view: BattleView }>();
const open = defineModel<boolean>('open', { required: true });

const holders = computed(() => SIDES.filter((side) => view.setup.charms?.[side].length));
</script>

<template>
  <UiDialog v-model:open="open" :size="holders.length > 0 ? 'xl' : 'lg'" :title="t('rules.atThisTable')">
    <div class="terms">
      <section v-if="view.setup.tableRules.length > 0" class="rules">
        <h3>{{ t('rules.title') }}</h3>
        <RuleBadge v-for="rule in view.setup.tableRules" :key="rule" :rule show="sentence" />
      </section>
      <ElementsWheel v-if="view.setup.tableRules.includes('elements')" class="wheel" />
      <section v-for="side in holders" :key="side">
        <h3>{{ t(`rules.charmsOf.${side}`, { rival: foeName(view) }) }}</h3>
        <CharmToken v-for="charm in view.setup.charms![side]" :key="charm" :charm :holder="side" show="sentence" />
      </section>
    </div>
  </UiDialog>
</template>

<style scoped>
.terms {
  --picture: 3.2rem;
  --plate-gap: var(--space-3);
  display: flex;
  gap: var(--space-5);
}

section {
  display: grid;
  flex: 1;
  gap: var(--space-3);
  align-content: start;
}

.rules {
  flex-grow: 1.3;
}

.wheel {
  align-self: center;
}
</style>
