<script setup lang="ts">
import { computed } from 'vue';
import IconDeck from '~icons/lucide/layers';
import IconBattle from '~icons/lucide/swords';
import IconPractice from '~icons/lucide/target';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { standingWith, type Campaign } from '@shared/battle/campaign/campaign';
import { houseRulesOf } from '@shared/battle/campaign/houses';
import { rivalById, starsOf, type RivalId } from '@shared/battle/content/rivals';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { rivalName } from '../../cards/faces/card-text';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import StarRow from '../../cards/rivals/StarRow.vue';
import { prospectsAgainst } from './stakes';

const { rivalId, campaign } = defineProps<{ rivalId: RivalId; campaign: Campaign }>();
const open = defineModel<boolean>('open', { required: true });
const launch = useLaunchStore();

const rules = computed(() => houseRulesOf(rivalId));
const standing = computed(() => standingWith(campaign, rivalId));
const risk = computed(() => prospectsAgainst(campaign, rivalId, true).risk);

function start(mode: 'regular' | 'practice'): Promise<void> {
  const { level } = rivalById(rivalId);
  const table = { kind: 'battle', rivalId } as const;
  // Back from the deck builder finds it open, and Back from a battle must not.
  open.value = false;
  return launch.start(
    mode === 'regular' ? { ...table, mode, houseRules: true } : { ...table, mode, level, rules: rules.value },
  );
}
</script>

<template>
  <UiDialog v-model:open="open" size="lg" :title="t('ladder.house.title', { rival: rivalName(rivalId) })">
    <div class="grid gap-3">
      <div class="flex items-center gap-3">
        <RivalEmblem width="5rem" :rival-id />
        <p class="paper flavour">{{ t(`ladder.house.invitations.${rivalId}`) }}</p>
      </div>
      <ul class="plain-list grid gap-3">
        <li v-for="rule in rules" :key="rule"><TermPlate :source="rule" show="sentence" /></li>
      </ul>
      <p class="stakes well flex items-center gap-3 text-sm leading-tight">
        <StarRow :stars="starsOf(standing)" />
        <span>
          {{ t(standing.housed ? 'ladder.house.earned' : 'ladder.house.toEarn') }}
          {{ t(risk === 'hand' ? 'ladder.house.risk' : `battle.stakes.${risk}`) }}
          <strong v-if="rules.includes('reverse')">{{ t('ladder.house.reversed') }}</strong>
        </span>
      </p>
      <div class="actions flex items-center gap-3">
        <UiButton :icon="IconDeck" hotkey="d" :to="`/deck?rival=${rivalId}&house=1`">{{
          t('ladder.house.deck')
        }}</UiButton>
        <UiButton :icon="IconPractice" hotkey="p" @click="start('practice')">{{ t('common.modes.practice') }}</UiButton>
        <UiButton
          class="ml-auto"
          variant="primary"
          :icon="IconBattle"
          hotkey="b"
          data-autofocus
          @click="start('regular')"
          >{{ t('ladder.battle') }}</UiButton
        >
      </div>
    </div>
  </UiDialog>
</template>

<style scoped>
.paper {
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-lg) var(--radius-lg) var(--radius-lg) 0;
  font-size: 1.15rem;
  line-height: 1.15;
}

.stakes {
  padding: var(--space-2) var(--space-3);
}

.star-row {
  font-size: 1.6rem;
}
</style>
