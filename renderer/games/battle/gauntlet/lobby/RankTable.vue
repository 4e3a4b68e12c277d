<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import IconPrize from '~icons/lucide/gift';
import IconLocked from '~icons/lucide/lock';
import IconPractice from '~icons/lucide/target';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import { playPath } from '@renderer/play/places';
import { useAppStore } from '@renderer/state/app';
import { useGuide } from '@renderer/ui/announce';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import { GATEKEEPER, type Lobby, type OpenPrize } from '@shared/battle/campaign/gauntlet-progress';
import { RANK_PLANS } from '@shared/battle/gauntlet/difficulty';
import { rankOf, STEPS, type Rank } from '@shared/battle/gauntlet/limits';
import type { GameListing } from '@shared/contract/player';
import type { Mode } from '@shared/core/terms';
import { rivalName } from '../../cards/faces/card-text';
import RankCrest from '../../cards/RankCrest.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RunOutline from '../road/RunOutline.vue';
import { rankName, roadName } from '../road/words';
import BestRun from './BestRun.vue';
import PracticeRunDialog from './PracticeRunDialog.vue';
import PrizeDialog from './PrizeDialog.vue';
import RankList from './RankList.vue';

const { lobby } = defineProps<{ lobby: Lobby }>();
const emit = defineEmits<{ claimed: [] }>();
const app = useAppStore();
const launch = useLaunchStore();

const waitingIn = (slot: Mode): GameListing | undefined =>
  app.inProgress.find(({ kind, mode }) => kind === 'gauntlet' && mode === slot);
const [run, practice] = [computed(() => waitingIn('regular')), computed(() => waitingIn('practice'))];
const running = computed(() => run.value && rankOf(run.value.opponent));

const rank = useKept<Rank>('rank', running.value ?? lobby.rank);
const practising = ref(false);
const claiming = shallowRef<OpenPrize | null>(null);

const best = computed(() => lobby.best.find((each) => each.rank === rank.value));
const lock = computed(() => {
  if (!lobby.open) return t('gauntlet.lobby.closed', { rival: rivalName(GATEKEEPER) });
  return rank.value > lobby.rank ? t('gauntlet.lobby.locked', { rank: rank.value - 1 }) : null;
});
const terms = computed(() => {
  const { levels, championCharms: count } = RANK_PLANS[rank.value];
  const [first, last] = [levels[0], levels[STEPS - 1]].map((level) => t(`common.levels.${level}`));
  return t('gauntlet.lobby.terms', { first, last, count }, count);
});

useGuide(
  () => lock.value ?? t(run.value ? 'gauntlet.guide.lobbyWaiting' : 'gauntlet.guide.lobby', { rank: rank.value }),
);

function afterClaim(): void {
  claiming.value = null;
  emit('claimed');
}
</script>

<template>
  <div class="rank-table">
    <RankList v-model="rank" :lobby :running />
    <RoadCloth class="cloth" :rank>
      <header>
        <RankCrest :rank :locked="lock !== null" />
        <div>
          <p class="eyebrow">{{ rankName(rank) }}</p>
          <h2>{{ roadName(rank) }}</h2>
          <p class="flavour">{{ t(`gauntlet.flavours.${rank}`) }}</p>
          <p>{{ terms }}</p>
        </div>
      </header>
      <BestRun v-if="best && best.deck.length > 0" :run="best" />
      <RunOutline v-else />
      <footer v-if="lock">
        <p class="lock text-lg"><IconLocked aria-hidden="true" />{{ lock }}</p>
        <UiButton v-if="lobby.open" class="main" @click="rank = lobby.rank">
          {{ t('gauntlet.lobby.goTo', { rank: lobby.rank }) }}
        </UiButton>
        <UiButton v-else class="main" variant="primary" hotkey="b" to="/ladder">{{
          t('battle.links.rivals')
        }}</UiButton>
      </footer>
      <footer v-else>
        <UiButton :icon="IconPractice" hotkey="p" :to="practice && playPath(practice)" @click="practising = !practice">
          {{ t(practice ? 'ladder.continuePractice' : 'common.modes.practice') }}
        </UiButton>
        <UiButton v-if="lobby.prizes.length > 0" :icon="IconPrize" hotkey="z" @click="claiming = lobby.prizes[0]">
          {{ t('gauntlet.prize.claim') }}
        </UiButton>
        <UiButton
          class="main"
          variant="primary"
          size="lg"
          hotkey="b"
          :to="run && playPath(run)"
          @click="run || launch.start({ kind: 'gauntlet', mode: 'regular', rank })"
        >
          {{ run ? t('gauntlet.lobby.continue') : t('gauntlet.lobby.begin', { rank }) }}
        </UiButton>
      </footer>
    </RoadCloth>
    <PracticeRunDialog v-model:open="practising" :rank />
    <PrizeDialog v-if="claiming" :prize="claiming" @close="afterClaim" />
  </div>
</template>

<style scoped>
.rank-table {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 19.5rem minmax(0, 1fr);
  gap: var(--space-4);
  min-height: 0;
  max-height: 52rem;
}

.cloth {
  display: grid;
  grid-template: 1fr auto auto / minmax(0, 1fr);
  gap: var(--space-4);
  padding: var(--space-4) var(--space-5);
}

header {
  display: grid;
  grid-template-columns: 11rem minmax(0, 26rem);
  gap: var(--space-4);
  align-items: center;
  align-self: start;

  > div {
    display: grid;
    gap: var(--space-1);
  }
}

h2 {
  font-size: 2.1rem;
}

.flavour {
  color: var(--heading);
  font-size: 1.3rem;
  line-height: 1.2;
}

footer,
.lock {
  display: flex;
  gap: var(--space-2);
  align-items: center;
}

.main {
  flex: none;
  margin-left: auto;
}
</style>
