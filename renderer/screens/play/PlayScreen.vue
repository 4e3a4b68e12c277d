<script setup lang="ts">
import { onBeforeUnmount, watch } from 'vue';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import { gameName } from '@renderer/play/words';
import { onHostEvent } from '@renderer/state/client';
import FailurePanel from '@renderer/ui/FailurePanel.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import type { Mode } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import PlayTable from './PlayTable.vue';
import { usePlayStore } from './store';

/** With `ended`, the finished game of that id is shown instead of the slot's. */
const props = defineProps<{ kind: GameKind; mode: Mode; variant?: string; ended?: number }>();
const place = { kind: props.kind, mode: props.mode, variant: props.variant };
const play = usePlayStore();
const launch = useLaunchStore();

const open = (): Promise<void> => play.open(place, props.ended);

// Back leads to the result, though its slot is empty by then.
const finished = useKept<number | undefined>('finished', undefined);
void play.open(place, finished.value ?? props.ended);
watch(
  () => play.session?.game.value,
  (game) => game && (finished.value = game.outcome ? game.gameId : undefined),
);

watch([() => launch.reopenings, () => props.ended], open);
onBeforeUnmount(onHostEvent((event) => event.type === 'changed' && void play.follow(place, event)));
onBeforeUnmount(play.leave);
</script>

<template>
  <PlayTable
    v-if="play.session"
    :key="play.session.key"
    :session="play.session"
    @withdraw="play.vacate(place, 'game.withdraw')"
  />
  <ScreenFrame v-else-if="play.problem" :title="gameName(kind)">
    <FailurePanel :title="t('play.cannotOpen')" :problem="play.problem" @retry="open">
      <template v-if="play.problem.code === 'game-unreadable' && !ended" #instead>
        <UiButton variant="primary" @click="play.vacate(place, 'game.setAside')">{{ t('play.setAside') }}</UiButton>
      </template>
    </FailurePanel>
  </ScreenFrame>
</template>
