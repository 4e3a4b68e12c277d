<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import IconCleared from '~icons/game-icons/laurel-crown';
import IconPrize from '~icons/lucide/gift';
import IconLocked from '~icons/lucide/lock';
import IconPractice from '~icons/lucide/target';
import { formatDate, t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import { playPath } from '@renderer/play/places';
import { useAppStore } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import UiTextField from '@renderer/ui/UiTextField.vue';
import { GATEKEEPER, type Lobby, type OpenPrize, type RankRecord } from '@shared/battle/campaign/gauntlet-progress';
import { rankOf, RANKS, type Rank } from '@shared/battle/gauntlet/limits';
import type { GameListing } from '@shared/contract/player';
import { MAX_SEED_TEXT_LENGTH } from '@shared/core/limits';
import type { Mode } from '@shared/core/terms';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { rivalName } from '../../cards/faces/card-text';
import RankCrest from '../../cards/RankCrest.vue';
import DeckRow from '../road/DeckRow.vue';
import RoadCloth from '../road/RoadCloth.vue';
import RunOutline from '../road/RunOutline.vue';
import { describeRank, describeRecord, rankName, roadName } from '../road/words';
import PrizeDialog from './PrizeDialog.vue';

const { lobby } = defineProps<{ lobby: Lobby }>();
const emit = defineEmits<{ claimed: [] }>();
const app = useAppStore();
const launch = useLaunchStore();

const waitingIn = (slot: Mode): GameListing | undefined =>
  app.inProgress.find(({ kind, mode }) => kind === 'gauntlet' && mode === slot);
const run = computed(() => waitingIn('regular'));
const running = computed(() => run.value && rankOf(run.value.opponent));

const rank = useKept<Rank>('rank', running.value ?? lobby.rank);
const practice = computed(() => [waitingIn('practice')].find((game) => game && rankOf(game.opponent) === rank.value));
const practising = ref(false);
const seed = ref('');
const claiming = shallowRef<OpenPrize | null>(null);

const isOpen = (at: Rank): boolean => lobby.open && at <= lobby.rank;
const bestAt = (at: Rank): RankRecord | undefined => lobby.best.find((run) => run.rank === at);

function standingAt(at: Rank): string {
  if (at === running.value) return t('gauntlet.lobby.running');
  const best = bestAt(at);
  return best ? describeRecord(best) : t(isOpen(at) ? 'gauntlet.lobby.untried' : 'collection.locked');
}

const best = computed(() => bestAt(rank.value));
const lock = computed(() => {
  if (!lobby.open) return t('gauntlet.lobby.closed', { rival: rivalName(GATEKEEPER) });
  return rank.value > lobby.rank ? t('gauntlet.lobby.locked', { rank: rank.value - 1 }) : null;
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
  <div class="rank-table side-by-side">
    <div class="rank-list grid gap-2" role="radiogroup" :aria-label="t('gauntlet.lobby.ranks')">
      <label v-for="at in RANKS.toReversed()" :key="at" class="relative grid items-center gap-2 outlined rounded-lg">
        <input v-model="rank" class="sr-only" type="radio" name="rank" :value="at" @change="playSound('select')" />
        <RankCrest :rank="at" :locked="!isOpen(at)" />
        <span class="words grid">
          <span class="eyebrow">{{ rankName(at) }}</span>
          <strong class="text-heading">{{ roadName(at) }}</strong>
          <span class="muted">{{ standingAt(at) }}</span>
        </span>
        <IconLocked v-if="!isOpen(at)" class="muted" aria-hidden="true" />
        <IconCleared v-else-if="bestAt(at)?.cleared" class="laurel text-accent" aria-hidden="true" />
      </label>
    </div>
    <RoadCloth class="cloth grid gap-4" :rank>
      <header class="heading grid items-center gap-4">
        <RankCrest :rank :locked="lock !== null" />
        <div class="grid gap-1">
          <p class="eyebrow">{{ rankName(rank) }}</p>
          <h2>{{ roadName(rank) }}</h2>
          <p class="flavour text-heading">{{ t(`gauntlet.flavours.${rank}`) }}</p>
          <p>{{ describeRank(rank) }}</p>
        </div>
      </header>
      <section
        v-if="best && best.deck.length > 0"
        class="best-run grid gap-2 p-3 outlined rounded"
        :aria-label="t('gauntlet.lobby.best')"
      >
        <header class="flex items-center gap-4">
          <h3>{{ t('gauntlet.lobby.best') }}</h3>
          <p>{{ describeRecord(best) }} · {{ formatDate(best.finishedAt) }}</p>
        </header>
        <DeckRow :deck="best.deck" />
        <div class="flex items-center gap-4">
          <TermPlate v-for="charm in best.charms" :key="charm" :source="charm" />
        </div>
      </section>
      <RunOutline v-else />
      <footer v-if="lock" class="flex items-center gap-2">
        <p class="lock text-lg flex items-center gap-2"><IconLocked aria-hidden="true" />{{ lock }}</p>
        <UiButton v-if="lobby.open" class="main flex-none ml-auto" @click="rank = lobby.rank">
          {{ t('gauntlet.lobby.goTo', { rank: lobby.rank }) }}
        </UiButton>
        <UiButton v-else class="main flex-none ml-auto" variant="primary" hotkey="b" to="/ladder">{{
          t('battle.links.rivals')
        }}</UiButton>
      </footer>
      <footer v-else class="flex items-center gap-2">
        <UiButton :icon="IconPractice" hotkey="p" :to="practice && playPath(practice)" @click="practising = !practice">
          {{ t(practice ? 'ladder.continuePractice' : 'common.modes.practice') }}
        </UiButton>
        <UiButton v-if="lobby.prizes.length > 0" :icon="IconPrize" hotkey="z" @click="claiming = lobby.prizes[0]">
          {{ t('gauntlet.prize.claim') }}
        </UiButton>
        <UiButton
          class="main flex-none ml-auto"
          variant="primary"
          size="lg"
          hotkey="b"
          :to="run && playPath(run)"
          @click="run || launch.start({ kind: 'gauntlet', mode: 'regular', rank, kit: 'grove' })"
        >
          {{
            t(`gauntlet.lobby.${run ? (running === rank ? 'continue' : 'continueOther') : 'begin'}`, {
              rank: running ?? rank,
            })
          }}
        </UiButton>
      </footer>
    </RoadCloth>
    <UiDialog
      v-model:open="practising"
      :title="t('gauntlet.practice.title', { rank })"
      :description="t('gauntlet.practice.text')"
    >
      <form class="prose" @submit.prevent="launch.start({ kind: 'gauntlet', mode: 'practice', rank, kit: 'grove', seed })">
        <UiTextField
          v-model="seed"
          data-autofocus
          :label="t('ladder.practice.seed')"
          :hint="t('gauntlet.practice.seedHint')"
          :maxlength="MAX_SEED_TEXT_LENGTH"
        />
        <UiButton variant="primary" type="submit">{{ t('ladder.practice.start') }}</UiButton>
      </form>
    </UiDialog>
    <PrizeDialog v-if="claiming" :prize="claiming" @close="afterClaim" />
  </div>
</template>

<style scoped>
.rank-table {
  grid-template-columns: 19.5rem minmax(0, 1fr);
}

.cloth {
  grid-template: 1fr auto auto / minmax(0, 1fr);
  padding: var(--space-4) var(--space-5);
}

.heading {
  grid-template-columns: 11rem minmax(0, 26rem);
  align-self: start;
}

.best-run {
  --widest: 6rem;
  background: color-mix(in srgb, var(--surface-sunken) 80%, transparent);
}

h2 {
  font-size: 2.1rem;
}

.flavour {
  font-size: 1.3rem;
  line-height: 1.2;
}

form .ui-button {
  justify-self: end;
}

.rank-list {
  grid-auto-rows: 1fr;
}

.rank-list > label {
  grid-template-columns: 5.6rem minmax(0, 1fr) auto;
  padding-inline: var(--space-2);
  cursor: pointer;

  &:has(:focus-visible) {
    outline: 0.17rem solid var(--focus);
  }

  &:hover {
    background: var(--surface);
  }

  &:has(:checked) {
    border-color: var(--accent);
    border-right-width: 0.5rem;
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
}

.words {
  gap: 0.1rem;
  font: 600 min(var(--text-md), 1.05rem) / 1.1 var(--font-number);
}

strong {
  font: 700 1.1rem / 1.1 var(--font-display);
}

.laurel {
  font-size: 1.6rem;
}
</style>
