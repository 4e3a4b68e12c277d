<script setup lang="ts">
import { computed, ref } from 'vue';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import type { BattleView } from '@shared/battle/rules/model';
import { SIDES } from '@shared/core/terms';
import ElementsWheel from '../../cards/effects/ElementsWheel.vue';
import TermPlate, { type Shown } from '../../cards/effects/TermPlate.vue';
import TypeChain from '../../cards/effects/TypeChain.vue';
import { describeWheel, WHEEL } from '../../cards/effects/words';
import { foeName } from '../../cards/faces/card-text';

const { view } = defineProps<{ view: BattleView; show: Shown; playable: boolean; arriving: boolean }>();

const isOpen = ref(false);
const holders = computed(() => SIDES.filter((side) => view.setup.charms?.[side].length));
</script>

<template>
  <div
    class="rules-panel grid outlined rounded"
    :class="[`by-${show}`, { arriving }]"
    role="group"
    :aria-label="t('rules.title')"
  >
    <UiButton class="title" variant="ghost" size="sm" :hotkey="playable ? 'l' : undefined" @click="isOpen = true">
      {{ t('rules.title') }}
    </UiButton>
    <div :key="show" class="badges grid">
      <TermPlate
        v-for="(rule, at) in view.setup.tableRules"
        :key="rule"
        :source="rule"
        :show
        :style="{ '--index': at }"
      />
    </div>
    <TypeChain
      v-if="view.setup.tableRules.includes('elements')"
      :types="[...WHEEL, WHEEL[0]]"
      role="img"
      :aria-label="describeWheel()"
      :title="describeWheel()"
    />
    <UiDialog v-model:open="isOpen" :size="holders.length > 0 ? 'xl' : 'lg'" :title="t('rules.atThisTable')">
      <div class="terms flex gap-5">
        <section v-if="view.setup.tableRules.length > 0" class="rules grid flex-1 gap-3 content-start">
          <h3>{{ t('rules.title') }}</h3>
          <TermPlate v-for="rule in view.setup.tableRules" :key="rule" :source="rule" show="sentence" />
        </section>
        <ElementsWheel v-if="view.setup.tableRules.includes('elements')" class="self-center" />
        <section v-for="side in holders" :key="side" class="grid flex-1 gap-3 content-start">
          <h3>{{ t(`rules.charmsOf.${side}`, { rival: foeName(view) }) }}</h3>
          <TermPlate
            v-for="charm in view.setup.charms![side]"
            :key="charm"
            :source="charm"
            :holder="side"
            show="sentence"
          />
        </section>
      </div>
    </UiDialog>
  </div>
</template>

<style scoped>
.rules-panel {
  /* The side of the table has no more room for larger text than this. */
  --name-size: min(var(--text-md), 1.05rem);
  gap: 0.35rem;
  padding: 0 0.45rem 0.45rem;
  background: var(--surface);
}

.title {
  justify-content: space-between;
  min-height: max(1.9rem, 24px);
  margin: 0 -0.45rem -0.25rem;
  padding-inline: 0.55rem;
  color: var(--accent);
  font-size: var(--text-xs);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.badges {
  gap: 0.4rem;
}

.by-name .badges {
  --picture: 1.9rem;
  --plate-gap: 0.3rem;
  --name-size: 0.92rem;
  grid-template-columns: auto auto;
  gap: 0.2rem;
}

.by-picture .badges {
  --picture: 2rem;
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

.type-chain {
  justify-content: space-between;
  font-size: 0.95rem;
}

.arriving .term-plate {
  animation: rise-in var(--smooth) calc(var(--index) * 100ms * var(--motion)) var(--ease) backwards;
}

.terms {
  --picture: 3.2rem;
  --plate-gap: var(--space-3);
}

.rules {
  flex-grow: 1.3;
}
</style>
