<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import IconPrize from '~icons/lucide/gift';
import IconLocked from '~icons/lucide/lock';
import IconPractice from '~icons/lucide/target';
import { sentences, t } from '@renderer/i18n';
import GameCode from '@renderer/play/GameCode.vue';
import { playPath } from '@renderer/play/places';
import { call, useAppStore, usePlayerReply } from '@renderer/state';
import { useGuide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { GATEKEEPER, type Lobby, type OpenPrize } from '@shared/battle/campaign/gauntlet-progress';
import { cardById } from '@shared/battle/content/catalog';
import { KITS, type FeatId } from '@shared/battle/gauntlet/kits';
import { KIT_IDS, rankOf, type KitId, type Rank } from '@shared/battle/gauntlet/limits';
import { ok } from '@shared/core/result';
import TableCard from '../../board/common/TableCard.vue';
import WaitingPractice from '../../campaign/ladder/WaitingPractice.vue';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import BattleCard from '../../cards/faces/BattleCard.vue';
import { rivalName, spokenCard } from '../../cards/faces/card-text';
import RoadCloth from '../road/RoadCloth.vue';
import { actAt, actName, rankName, stepName } from '../road/words';
import { featsLeft, openedBy } from './feats';
import PrizeDialog from './PrizeDialog.vue';
import RankPicker from './RankPicker.vue';
import { useBegin } from './use-begin';
import { featTask, kitName } from './words';

const { lobby } = defineProps<{ lobby: Lobby }>();
const emit = defineEmits<{ claimed: [] }>();
const app = useAppStore();
const begin = useBegin();

const run = computed(() => app.inProgress.find(({ kind, mode }) => kind === 'gauntlet' && mode === 'regular'));
const { value: resumed } = usePlayerReply(
  async (slot) => (slot ? call('game.resume', { kind: slot.kind, mode: slot.mode }) : ok(null)),
  () => run.value,
);
const standing = computed(() => {
  const view = resumed.value?.view;
  if (!view || !('road' in view)) return null;
  const lives = t('gauntlet.livesLeft', { count: view.lives }, view.lives);
  return [
    view.kit ? kitName(view.kit) : rankName(view.rank),
    actName(actAt(view, view.step)),
    stepName(view, view.step),
    lives,
  ].join(' · ');
});

const keyTo = (id: KitId): FeatId | undefined => featsLeft(lobby).find((feat) => openedBy([feat]).kits.includes(id));
const kit = useKept<KitId>('kit', keyTo(app.settings.kit) ? KIT_IDS[0] : app.settings.kit);
const rank = useKept<Rank>('rank', (run.value && rankOf(run.value.opponent)) ?? lobby.rank);
const practising = ref(false);
const seed = ref('');
const claiming = shallowRef<OpenPrize | null>(null);

const lock = computed(() => {
  if (!lobby.open) return t('gauntlet.lobby.closed', { rival: rivalName(GATEKEEPER) });
  const feat = keyTo(kit.value);
  if (feat) return t('gauntlet.lobby.kitLocked', { task: featTask(feat) });
  return rank.value > lobby.rank ? t('gauntlet.lobby.locked', { rank: rank.value - 1 }) : null;
});

const keys = computed(() => t(run.value ? 'gauntlet.lobby.keysWaiting' : 'gauntlet.lobby.keys', { rank: rank.value }));
useGuide(() => sentences(t(`gauntlet.kits.${kit.value}.plan`), lock.value ?? keys.value));

function afterClaim(): void {
  claiming.value = null;
  emit('claimed');
}
</script>

<template>
  <div class="kit-table side-by-side">
    <div class="kit-list grid gap-2" role="radiogroup" :aria-label="t('gauntlet.lobby.kits')">
      <label
        v-for="id in KIT_IDS"
        :key="id"
        class="relative grid items-center gap-3 outlined rounded-lg"
        :class="[`type-${id}`, { closed: keyTo(id) }]"
      >
        <input v-model="kit" class="sr-only" type="radio" name="kit" :value="id" @change="playSound('select')" />
        <CharmPicture :charm="KITS[id].charm" />
        <strong class="text-heading">{{ kitName(id) }}</strong>
        <IconLocked v-if="keyTo(id)" class="muted" role="img" :aria-label="t('collection.locked')" />
      </label>
    </div>
    <RoadCloth class="cloth grid gap-3" :rank>
      <header class="text-center">
        <h2>{{ kitName(kit) }}</h2>
        <p class="flavour text-heading">{{ t(`gauntlet.kits.${kit}.plan`) }}</p>
      </header>
      <div :key="kit" class="kit grid items-center justify-center content-center gap-3">
        <TableCard
          v-for="(card, at) in KITS[kit].cards"
          :key="card"
          :label="spokenCard(card)"
          tabindex="0"
          :playable="false"
          :tells="cardById(card)"
          :style="{ '--at': at }"
        >
          <BattleCard :card decorative />
        </TableCard>
        <TermPlate class="charm col-span-full" :source="KITS[kit].charm" show="sentence" />
      </div>
      <RankPicker v-model="rank" :lobby />
      <footer class="flex items-center gap-2">
        <p v-if="lock" class="lock text-lg leading-tight flex items-center gap-2">
          <IconLocked aria-hidden="true" />{{ lock }}
        </p>
        <template v-else>
          <UiButton :icon="IconPractice" hotkey="p" @click="practising = true">{{
            t('common.modes.practice')
          }}</UiButton>
          <UiButton v-if="lobby.prizes.length > 0" :icon="IconPrize" hotkey="z" @click="claiming = lobby.prizes[0]">
            {{ t('gauntlet.prize.claim') }}
          </UiButton>
        </template>
        <UiButton v-if="!lobby.open" class="flex-none ml-auto" variant="primary" size="lg" hotkey="b" to="/ladder">
          {{ t('battle.links.rivals') }}
        </UiButton>
        <UiButton
          v-else
          class="flex-none ml-auto"
          variant="primary"
          size="lg"
          hotkey="b"
          :to="run && playPath(run)"
          :disabled="!run && lock !== null"
          @click="run || begin({ kind: 'gauntlet', mode: 'regular', rank, kit })"
        >
          {{ run ? t('gauntlet.lobby.continue') : t('gauntlet.lobby.begin', { rank }) }}
          <small v-if="standing" class="standing block">{{ standing }}</small>
        </UiButton>
      </footer>
    </RoadCloth>
    <UiDialog
      v-model:open="practising"
      :title="t('gauntlet.practice.title', { rank, kit: kitName(kit) })"
      :description="t('gauntlet.practice.text')"
    >
      <form class="prose" @submit.prevent="begin({ kind: 'gauntlet', mode: 'practice', rank, kit, seed })">
        <WaitingPractice kind="gauntlet" :name-of="(opponent) => rankName(rankOf(opponent) ?? rank)" />
        <GameCode v-model="seed" :label="t('ladder.practice.seed')" :hint="t('gauntlet.practice.seedHint')" />
        <UiButton class="ml-auto" variant="primary" type="submit" data-autofocus>{{
          t('ladder.practice.start')
        }}</UiButton>
      </form>
    </UiDialog>
    <PrizeDialog v-if="claiming" :prize="claiming" @close="afterClaim" />
  </div>
</template>

<style scoped>
.kit-table {
  grid-template-columns: 18rem minmax(0, 1fr);
}

.cloth {
  grid-template: auto 1fr auto auto / minmax(0, 1fr);
  padding: var(--space-4) var(--space-5);
}

h2 {
  font-size: 2.1rem;
}

.flavour {
  font-size: 1.35rem;
  line-height: 1.2;
}

.kit {
  grid-template-columns: repeat(4, 11.4rem);
}

.table-card {
  --start: translateX(-2rem) rotate(-4deg);
  animation: enter var(--smooth) calc(var(--at) * 40ms * var(--motion)) var(--ease) backwards;
}

.charm {
  --picture: 3.8rem;
  --name-size: 1.2rem;
  --sentence-size: min(var(--text-md), 1.1rem);
  justify-self: center;
}

.standing {
  font: 600 0.95rem / 1.1 var(--font-number);
}

.kit-list {
  grid-auto-rows: 1fr;
}

label {
  grid-template-columns: 4.2rem minmax(0, 1fr) auto;
  padding-inline: var(--space-3);
  font: 700 1.15rem / 1.15 var(--font-display);
  cursor: pointer;

  &:has(:focus-visible) {
    outline: 0.17rem solid var(--focus);
  }

  &:hover {
    background: var(--surface);
  }

  &:has(:checked) {
    border-color: var(--type-text);
    border-right-width: 0.5rem;
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
}

.closed .charm-picture {
  filter: grayscale(1);
  opacity: 0.55;
}
</style>
