<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiDialog from '@renderer/ui/UiDialog.vue';
import { thirdStars } from '@shared/battle/campaign/backs';
import type { Campaign } from '@shared/battle/campaign/campaign';
import { RIVALS, type RivalId } from '@shared/battle/content/rivals';
import { rivalName } from '../../cards/faces/card-text';
import CardBack from '../../cards/faces/CardBack.vue';
import RankCrest from '../../cards/RankCrest.vue';
import type { Mood } from '../../cards/rivals/face';
import RivalEmblem from '../../cards/rivals/RivalEmblem.vue';
import BackPicker from './BackPicker.vue';
import { ladderPath, nextHouse } from './progress';

const QUEEN = RIVALS[RIVALS.length - 1].id;
const GUESTS = RIVALS.slice(0, -1);
/** From the middle of the arch outwards: across in hundredths, and down in rem. */
const SEATS = [
  [0, 1.5],
  [12.5, 2.2],
  [24.5, 4.6],
  [35, 9.8],
  [40.5, 18.4],
];
/** The others cheer. */
const RESERVED: Partial<Record<RivalId, Mood>> = {
  wren: 'pleased',
  cairn: 'pleased',
  vesper: 'pleased',
  regent: 'calm',
};

const { campaign } = defineProps<{ campaign: Campaign }>();
const emit = defineEmits<{ close: [] }>();
const app = useAppStore();
const router = useRouter();

const choosingBack = ref(false);
const house = computed(() => nextHouse(campaign));
const starsLeft = computed(() => RIVALS.length - thirdStars(campaign));

function seatOf(order: number): Record<string, string | number> {
  const fromMiddle = order - SEATS.length + 1;
  const [across, down] = SEATS[Math.abs(fromMiddle)];
  return { left: `${50 + Math.sign(fromMiddle) * across}%`, top: `${down}rem`, '--order': order };
}

function leaveFor(path: string): void {
  emit('close');
  void router.push(path);
}

async function playHouse(rivalId: RivalId): Promise<void> {
  await app.updateSettings({ houseRules: true });
  leaveFor(ladderPath(rivalId));
}

playSound('victory');
</script>

<template>
  <UiDialog open size="xl" :title="t('collection.endings.ladder.title')" @update:open="$emit('close')">
    <div class="gathering felt rimmed">
      <span class="rays absolute inset-0" />
      <RivalEmblem
        v-for="({ id }, order) in GUESTS"
        :key="id"
        class="guest absolute"
        :rival-id="id"
        :mood="RESERVED[id] ?? 'triumphant'"
        :style="seatOf(order)"
      />
      <RivalEmblem class="queen absolute" :rival-id="QUEEN" mood="pleased" />
      <p class="word flavour paper absolute rounded text-center text-balance">
        <span class="sr-only">{{ t('collection.endings.ladder.story') }} {{ rivalName(QUEEN) }}:</span>
        {{ t('collection.endings.ladder.word') }}
      </p>
    </div>
    <div class="ways grid gap-3">
      <UiButton v-if="house" @click="playHouse(house)">
        <span class="way flex items-center gap-3">
          <RivalEmblem width="4.2rem" :rival-id="house" mood="pleased" />
          <span>
            <strong class="block">{{ t('collection.endings.ladder.house') }}</strong>
            {{ t('collection.endings.ladder.starsLeft', { count: starsLeft }, starsLeft) }}
          </span>
        </span></UiButton
      >
      <UiButton @click="leaveFor('/gauntlet')">
        <span class="way flex items-center gap-3">
          <RankCrest width="4.2rem" :rank="1" />
          <span>
            <strong class="block">{{ t('gauntlet.name') }}</strong>
            {{ t('collection.endings.ladder.gauntlet') }}
          </span>
        </span></UiButton
      >
      <UiButton @click="choosingBack = true">
        <span class="way flex items-center gap-3">
          <span class="back"><CardBack back="crown" /></span>
          <span>
            <strong class="block">{{ t('collection.backs.title') }}</strong>
            {{ t('collection.endings.ladder.back') }}
          </span>
        </span></UiButton
      >
    </div>
    <UiDialog v-model:open="choosingBack" size="xl" :title="t('collection.backs.title')"><BackPicker /></UiDialog>
    <template #actions>
      <UiButton variant="primary" data-autofocus @click="$emit('close')">{{ t('common.continue') }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.gathering {
  flex: none;
  height: 30rem;
  overflow: hidden;
}

.rays {
  background: repeating-conic-gradient(at 50% 58%, var(--brass-light) 0 5deg, transparent 5deg 15deg);
  opacity: 0.3;
  mask: radial-gradient(circle at 50% 58%, #000, transparent 32rem);
}

.guest,
.queen,
.word {
  translate: -50%;
  --start: scale(0.3);
  animation: enter calc(600ms * var(--motion)) var(--ease-pop) calc(var(--order) * 80ms * var(--motion)) backwards;
}

.guest {
  width: 8.2rem;
}

.queen {
  --order: 10;
  top: 10.6rem;
  left: 50%;
  width: 13.4rem;
}

.word {
  --order: 13;
  bottom: 1.7rem;
  left: 50%;
  width: 36rem;
  padding: var(--space-2) var(--space-4);
  box-shadow: var(--shadow);
  font-size: 1.4rem;
  line-height: 1.1;
}

.ways {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;

  > * {
    justify-content: start;
    padding-block: var(--space-2);
    font-weight: 400;
    line-height: 1.15;
    text-align: start;
    white-space: normal;
  }

  .way > :first-child {
    flex: none;
  }
}

.back {
  width: 3rem;
}
</style>
