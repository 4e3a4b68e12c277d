<script setup lang="ts">
import { until, whenever } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import IconSkip from '~icons/lucide/skip-forward';
import IconRivals from '~icons/lucide/swords';
import { t } from '@renderer/i18n';
import type { GameSession } from '@renderer/play/game-session';
import { useLaunchStore } from '@renderer/play/launch';
import UiButton from '@renderer/ui/UiButton.vue';
import { isBeaten } from '@shared/battle/campaign/campaign';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { RIVALS } from '@shared/battle/content/rivals';
import { FIRST_BATTLE } from '@shared/battle/effects/table-rules';
import { rewardOf } from '../../campaign/collection/rewards';
import { useCollection } from '../../campaign/collection/use-collection';
import { rivalName } from '../../cards/faces/card-text';
import RewardDialog from '../lessons/RewardDialog.vue';

const { session } = defineProps<{ session: GameSession }>();
const { game, busy, looksBusy } = session;

const [{ id: rivalId }] = RIVALS;
const router = useRouter();
const launch = useLaunchStore();
const { value: collection, reload } = useCollection();
const reward = computed(() => collection.value && rewardOf(collection.value.campaign, FIRST_BATTLE));
const isOver = computed(() => game.value.outcome !== null && !busy.value);
/** After a win it waits for a click, or it would cover the last note. */
const prize = ref<'waiting' | 'shown' | null>(null);
let wasSkipped = false;
const main = useTemplateRef('main');

/** One who is past the first rival, or in the middle of a battle, is better off at the ladder. */
const leadsToBattle = computed(
  () => collection.value && !collection.value.frozen && !isBeaten(collection.value.campaign, rivalId),
);
const onwardLabel = computed(() =>
  leadsToBattle.value ? t('first.onward', { rival: rivalName(rivalId) }) : t('battle.links.rivals'),
);

function goOn(): void {
  if (leadsToBattle.value) void launch.start({ kind: 'battle', mode: 'regular', rivalId });
  else void router.replace('/ladder');
}

function skip(): void {
  wasSkipped = true;
  void session.move({ type: 'skip' });
  session.skip();
}

/** Only the battle that earns the prize shows it, unless the player left before its end was seen. */
const wasMissed = 'unseen' in game.value && game.value.unseen === true;
const earnsPrize = until(reward)
  .toBeTruthy()
  .then(({ state }) => state === 'ahead' || wasMissed);

async function showPrize(): Promise<void> {
  await reload();
  prize.value = reward.value?.state === 'ahead' ? null : 'shown';
}

whenever(
  isOver,
  async () => {
    if (await earnsPrize) prize.value = 'waiting';
    await nextTick();
    main.value?.focus();
    if (wasSkipped && prize.value) await showPrize();
  },
  { immediate: true },
);
</script>

<template>
  <UiButton v-if="!game.outcome" :icon="IconSkip" hotkey="x" :busy="looksBusy || !collection" @click="skip">
    {{ t('first.skip') }}
  </UiButton>
  <nav v-else-if="isOver" class="flex gap-2 rises-in" :aria-label="t('play.whatNext')">
    <UiButton hotkey="q" to="/">{{ t('play.quit') }}</UiButton>
    <UiButton hotkey="p" @click="launch.start(FIRST_BATTLE_START)">{{ t('play.again') }}</UiButton>
    <UiButton ref="main" variant="primary" hotkey="g" @click="prize ? showPrize() : goOn()">{{
      prize ? t('lessons.claim') : onwardLabel
    }}</UiButton>
    <RewardDialog
      v-if="prize === 'shown' && reward"
      :title="t('first.prize')"
      :reward
      :note="leadsToBattle ? t('first.stakes') : ''"
      @close="prize = null"
    >
      <UiButton v-if="leadsToBattle" :to="{ path: '/ladder', replace: true }">{{ t('battle.links.rivals') }}</UiButton>
      <UiButton variant="primary" :icon="IconRivals" data-autofocus @click="goOn">{{ onwardLabel }}</UiButton>
    </RewardDialog>
  </nav>
</template>
