<script setup lang="ts">
import { computed } from 'vue';
import IconDrop from '~icons/game-icons/card-burn';
import IconRare from '~icons/game-icons/cut-diamond';
import { sentences, t } from '@renderer/i18n';
import { describeRefusal } from '@renderer/ui/toasts';
import { isCharm, type Source } from '@shared/battle/effects/kit';
import { traitsOf } from '@shared/battle/gauntlet/builds';
import { priceOf } from '@shared/battle/gauntlet/deals';
import TableCard from '../../board/common/TableCard.vue';
import CharmPicture from '../../cards/effects/CharmPicture.vue';
import TermPlate from '../../cards/effects/TermPlate.vue';
import { charmName, charmSentence } from '../../cards/effects/words';
import BattleCard from '../../cards/faces/BattleCard.vue';
import CoinCount from '../road/CoinCount.vue';
import CueList from './CueList.vue';
import { cardCues, charmCues, spokenCues } from './cues';
import { describeWare } from './narration';
import { isSold, obstacleOf, waresOf } from './picking';
import type { Dealing } from './use-dealing';

/** The cards and charms of a draft, a reward or a market. */
const { dealing } = defineProps<{ dealing: Dealing; arriving: boolean; playable: boolean; active: boolean }>();
const emit = defineEmits<{ pick: [id: string]; eye: [ware: string | null] }>();

const view = computed(() => dealing.view);
const isMarket = computed(() => view.value.offer.kind === 'market');
const wares = computed(() => {
  const { offer, coins } = view.value;
  return waresOf(offer).map((id) => {
    const [card, charm] = [offer.cards.find((each) => each.id === id), offer.charms.find((each) => each === id)];
    const cues = card ? cardCues(card, view.value) : charm ? charmCues(charm, view.value) : [];
    const [sold, price] = [isSold(offer, id), priceOf(view.value, id)];
    const obstacle = !sold && obstacleOf(view.value, [id, null, null]);
    const isRare = charm && traitsOf(charm).rare;
    const isGifted = (card?.talents?.length ?? 0) > 1;
    const label = sentences(
      isRare && `${t('gauntlet.offer.rare')}.`,
      describeWare(view.value, id),
      spokenCues(cues),
      obstacle && describeRefusal(obstacle),
    );
    return { id, card, charm, cues, sold, price, short: price - coins, obstacle, isRare, isGifted, label };
  });
});
</script>

<template>
  <div class="offer-shelf grid justify-center" :class="{ arriving, taking: dealing.isMade, market: isMarket }">
    <div
      v-for="({ id, card, charm, cues, sold, price, short, obstacle, isRare, isGifted, label }, place) in wares"
      :key="id"
      class="ware grid gap-2"
      :class="{ taken: id === dealing.picking[0], charm: isCharm(id as Source), refused: obstacle }"
      :style="{ '--place': place }"
    >
      <p v-if="sold" class="sold grid place-content-center rounded text-muted">{{ t('gauntlet.market.sold') }}</p>
      <TableCard
        v-else
        class="relative shadow-md"
        data-testid="offered"
        :label
        :playable
        :disabled="!active"
        :chosen="id === dealing.picking[0] || null"
        :hotkey="dealing.keys[id]"
        :tells="isMarket ? card : null"
        :data-next="id === dealing.next || undefined"
        @click="$event.detail < 2 && emit('pick', id)"
        @pointerenter="emit('eye', id)"
        @pointerleave="emit('eye', null)"
        @focus="emit('eye', id)"
        @blur="emit('eye', null)"
      >
        <BattleCard v-if="card" :card decorative />
        <span v-else-if="charm" class="plaque absolute inset-0 grid" :class="{ rare: isRare }">
          <CharmPicture :charm />
          <strong>
            {{ charmName(charm) }}
            <span v-if="isRare" class="ribbon brass-face"><IconRare />{{ t('gauntlet.offer.rare') }}</span>
          </strong>
          <span>{{ charmSentence(charm) }}</span>
        </span>
        <span v-else class="plaque service absolute inset-0 grid">
          <IconDrop />
          <strong>{{ t('gauntlet.market.drop') }}</strong>
        </span>
        <kbd v-if="playable && dealing.keys[id]" class="table-key">{{ dealing.keys[id] }}</kbd>
      </TableCard>
      <div v-if="!sold" class="notes grid gap-1" aria-hidden="true">
        <p v-if="isMarket" class="price flex items-center gap-2 sunken outlined-strong rounded">
          <CoinCount :coins="price" />
          <small v-if="short > 0" class="text-bad">{{ t('gauntlet.market.short', { count: short }) }}</small>
        </p>
        <span v-if="isGifted" class="ribbon brass-face">{{ t('gauntlet.offer.gifted') }}</span>
        <template v-if="!isMarket">
          <TermPlate v-for="(talent, at) in card?.talents" :key="at" :source="talent as Source" show="sentence" />
        </template>
        <CueList :cues />
      </div>
    </div>
  </div>
</template>

<style scoped>
.offer-shelf {
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 1rem;
}

.ware {
  grid-template-columns: 11.8rem 12.4rem;
  align-content: center;

  &.charm {
    grid-template: 16.2rem 3.6rem / 19rem;
  }
}

.notes {
  --cues: start;
  --picture: 1.9rem;
  --plate-gap: 0.35rem;
  --name-size: 1.1rem;
  --sentence-size: 0.86rem;
  place-content: start stretch;
  justify-items: var(--cues);
}

.term-plate {
  align-items: start;
  width: 100%;
  padding: 0.35rem;
  background: var(--surface-sunken);
}

.table-card {
  outline-offset: 0.25rem;
  transition: transform var(--quick) var(--ease);

  &[aria-disabled='false']:hover {
    transform: translateY(-0.3rem);
  }

  &.chosen.chosen {
    box-shadow: var(--chosen-ring);
  }
}

.charm {
  .table-card {
    aspect-ratio: auto;
  }

  .notes {
    --cues: center;
  }
}

.plaque {
  /* The picture gives way to a long sentence. */
  grid-template-rows: minmax(0, 8rem) auto auto;
  place-content: center;
  place-items: center;
  gap: 0.2rem;
  padding: var(--space-2) 0.7rem;
  border: 0.3rem double var(--brass-dark);
  border-radius: 0.6rem;
  background: radial-gradient(circle at 50% 32%, #4b3a78, #1b1533 48%, #0e0b1c) #1b1533;
  font: 600 1.1rem / 1.15 var(--font-number);

  > svg {
    height: 100%;
  }

  strong {
    color: var(--heading);
    font: 700 1.2rem / 1.2 var(--font-display);
  }

  &.rare {
    border-color: var(--brass-light);
    background: radial-gradient(circle at 50% 32%, #6b4a14, #33200c 48%, #1a0f06) #33200c;
  }

  &.service {
    background: #24130f;

    svg {
      color: var(--ember);
      font-size: 5rem;
    }
  }
}

.ribbon {
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.1em 0.6em;
  border-radius: 1em;
  font: 700 0.95rem / 1.2 var(--font-number);
}

.market {
  grid-template-rows: repeat(3, minmax(0, 1fr));
  gap: 0.45rem 1rem;

  .ware {
    grid-row: span 3;
    grid-template: 12.6rem minmax(0, 1fr) / 9rem;
    gap: 0.35rem;
  }

  .notes {
    --cues: center;
    gap: 0.15rem;
  }

  .charm {
    grid-row: auto;
    grid-template: minmax(0, 1fr) / 22.4rem 11rem;

    .notes {
      --cues: start;
      --text-md: 0.9rem;
      align-content: center;
    }

    .plaque {
      grid-template: auto auto / 4rem minmax(0, 1fr);
      justify-items: start;
      gap: 0 var(--space-2);
      padding-block: 0;
      font-size: 0.95rem;
      line-height: 1.1;
      text-align: start;

      > svg {
        grid-row: span 2;
        height: 4rem;
      }
    }
  }

  strong {
    font-size: 1.05rem;
  }
}

.price {
  padding-inline: var(--space-2);
  font: 700 1.3rem / 1.25 var(--font-number);

  small {
    font-size: 0.95rem;
  }
}

.refused :is(.battle-card, .plaque > svg) {
  filter: saturate(0.35);
}

.sold {
  border: 0.12rem dashed var(--line-strong);
  font: 700 1.4rem var(--font-display);
}

.arriving .ware {
  --start: translateY(-2rem) rotateY(90deg);
  animation: enter var(--smooth) calc(var(--place) * 45ms * var(--motion)) var(--ease) backwards;
}

.taking:not(.market) .ware:not(.taken) {
  opacity: 0;
  transition: opacity var(--smooth);
}

.taking .taken {
  opacity: 0;
  transform: translateY(7rem) scale(0.6);
  transition: calc(400ms * var(--motion)) ease-in;
  transition-property: transform, opacity;
}
</style>
