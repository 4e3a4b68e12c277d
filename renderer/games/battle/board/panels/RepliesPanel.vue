<script setup lang="ts">
import { computed } from 'vue';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { LANES, type Lane } from '@shared/battle/content/card';
import { isFarCorner } from '@shared/battle/effects/table-rules';
import type { BattleView, FieldMove } from '@shared/battle/rules/model';
import { sequelsOf, type Reply } from '@shared/battle/rules/replies';
import { SIDES } from '@shared/core/terms';
import { valueText } from '../../cards/effects/words';

/** A small table for each way in which the aimed move can end. The aimed card's label says the same in words. */
const { view, move } = defineProps<{ view: BattleView; move: FieldMove }>();

const sequels = computed(() => sequelsOf(view, move));

const ROW_Y = { them: 1, me: 57 };
const laneX = (lane: Lane): number => 26 + 54 * LANES.indexOf(lane);

/** From the blade to the shield. A far attack takes the places that two corners have spare, as on the board. */
function arrowOf({ from, to }: Reply): { tail: number; tip: number; transform: string; length: number } {
  const shift = Math.sign(laneX(to) - laneX(from)) * (isFarCorner(from, to) ? -16 : 16);
  const [tail, tip] = [laneX(from) + shift, laneX(to) - shift];
  const transform = `translate(${tail} 23) rotate(${(Math.atan2(32, tip - tail) * 180) / Math.PI})`;
  return { tail, tip, transform, length: Math.hypot(32, tip - tail) };
}
</script>

<template>
  <div class="replies-panel grid gap-2" aria-hidden="true">
    <p class="eyebrow text-center wrap-anywhere">{{ tAt(view, 'field.replies.title') }}</p>
    <div v-for="{ ending, standing, replies, freedom, outcome } in sequels" :key="ending" class="sequel rounded sunken">
      <p class="flex flex-wrap items-center justify-between">
        {{ tAt(view, `field.replies.endings.${ending}`) }}
        <span v-if="freedom !== 'free'" class="table-tag nowrap">{{
          tAt(view, `field.replies.tags.${outcome ?? freedom}`)
        }}</span>
      </p>
      <svg v-if="replies.length > 0" viewBox="0 0 160 79">
        <template v-for="side in SIDES" :key="side">
          <rect
            v-for="lane in LANES"
            :key="lane"
            :class="standing[side].includes(lane) ? side : 'fallen'"
            v-bind="{ x: laneX(lane) - 25, y: ROW_Y[side], width: 50, height: 21, rx: 3 }"
          />
        </template>
        <g v-for="reply in replies" :key="reply.from + reply.to" class="reply" :class="reply.fate">
          <g :transform="arrowOf(reply).transform">
            <path class="shaft" :d="`M0 0H${arrowOf(reply).length - 2}`" />
            <path :d="`M${arrowOf(reply).length} ${reply.fate === 'loss' ? '-5h-2v10h2' : '0l-7 -3.5v7'}Z`" />
          </g>
          <text :x="arrowOf(reply).tail" y="16.5">{{ reply.attack === null ? '?' : valueText(reply.attack) }}</text>
          <text :x="arrowOf(reply).tip" y="72.5">{{ reply.defend === null ? '?' : valueText(reply.defend) }}</text>
        </g>
      </svg>
    </div>
    <p v-if="sequels.some(({ isSure }) => !isSure)" class="text-center text-sm muted">
      {{ t('field.replies.tags.unsure') }}
    </p>
  </div>
</template>

<style scoped>
.sequel {
  padding: 0.35rem 0.5rem 0.5rem;
  border: var(--hairline) solid var(--line);
  font: 700 1.05rem / 1.5 var(--font-number);
}

.table-tag {
  padding: 0 0.4rem;
  border-radius: var(--radius-sm);
  line-height: 1.25;
}

svg {
  width: 100%;
  margin-top: 0.2rem;
}

.them {
  fill: #6b1c29;
}

.me {
  fill: #27406e;
}

.fallen {
  fill: none;
  stroke: var(--line-strong);
  stroke-dasharray: 3 3;
}

.reply {
  color: var(--text-muted);
  fill: currentColor;
}

.shaft {
  stroke: currentColor;
  stroke-width: 1.2;
}

/* One that is sure to win is heavy, and one that is sure to lose is broken and stopped by a bar. */
.win {
  color: var(--bad);
}

.win .shaft {
  stroke-width: 2.6;
}

.loss .shaft {
  stroke-dasharray: 4 3;
}

text {
  fill: #fff;
  font-size: 14px;
  text-anchor: middle;
}
</style>
