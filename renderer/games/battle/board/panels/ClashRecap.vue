<script setup lang="ts">
import { computed } from 'vue';
import IconWon from '~icons/lucide/check';
import IconForced from '~icons/lucide/lock';
import IconShield from '~icons/lucide/shield';
import IconMutual from '~icons/lucide/skull';
import IconSword from '~icons/lucide/sword';
import IconLost from '~icons/lucide/x';
import { t } from '@renderer/i18n';
import DieFace from '@renderer/ui/dice/DieFace.vue';
import type { Source } from '@shared/battle/effects/kit';
import { clashWinner } from '@shared/battle/rules/field';
import type { BattleView, Clash } from '@shared/battle/rules/model';
import { wasForced } from '@shared/battle/rules/prospects';
import SourcePicture from '../../cards/effects/SourcePicture.vue';
import { valueText } from '../../cards/effects/words';
import { linesOf } from '../../cards/effects/working';
import SideMedal from '../common/SideMedal.vue';
import { comparison, describeClash } from '../common/words';

const { view } = defineProps<{ view: BattleView }>();

/** Classic never has more. Under Reserves the rest would not fit in one column. */
const ROOMY = 5;
const MOST_SOURCES = 4;
/** Cards that are spared and raised can draw a battle out. The log has all its clashes. */
const MOST_CLASHES = 12;

const isDense = computed(() => view.clashes.length > ROOMY);

function sourcesOf(clash: Clash): Source[] {
  const { me, them } = linesOf(clash);
  const sources = [...me, ...them].flatMap(({ source }) => (source === 'marks' ? [] : source));
  return [...new Set(sources)].slice(0, clash.dice ? 1 : MOST_SOURCES);
}
</script>

<template>
  <!-- A lesson starts with cards face up, and no clashes to tell of. -->
  <div
    v-if="view.clashes.length > 0 || !view.rows.me?.some(({ faceUp }) => faceUp)"
    class="clash-recap grid"
    :class="{ dense: isDense }"
  >
    <h2 class="eyebrow col-span-full">{{ t('battle.field.clashes') }}</h2>
    <div
      v-for="[index, clash] in [...view.clashes.entries()].slice(-MOST_CLASHES)"
      :key="index"
      class="clash"
      role="img"
      :aria-label="describeClash(clash, view)"
      :title="describeClash(clash, view)"
    >
      <SideMedal class="by" :view :side="clash.by" />
      <span
        class="value-pair number inline-flex items-center sunken"
        :class="{ long: Math.max(clash.attack, clash.defend) > 9 }"
        aria-hidden="true"
      >
        <IconSword />{{ valueText(clash.attack)
        }}<span class="text-accent">{{ comparison(clash.attack, clash.defend) }}</span
        >{{ valueText(clash.defend) }}<IconShield />
      </span>
      <template v-if="!isDense">
        <SourcePicture v-for="source in sourcesOf(clash)" :key="source" class="source" :source />
        <DieFace v-for="(die, at) in clash.dice ?? []" :key="at" class="die" :face="die" />
        <span v-if="wasForced(view, clash)" class="forced flex items-center text-accent">
          <IconForced /><template v-if="!clash.dice && !clash.working">{{ t('field.forced') }}</template>
        </span>
      </template>
      <IconMutual v-if="clash.mutual" class="ml-auto text-accent" aria-hidden="true" />
      <IconWon v-else-if="clashWinner(clash) === 'me'" class="ml-auto text-good" aria-hidden="true" />
      <IconLost v-else class="ml-auto text-bad" aria-hidden="true" />
    </div>
    <p v-if="view.clashes.length === 0" class="clash none muted">{{ t('battle.field.noClashes') }}</p>
  </div>
</template>

<style scoped>
.clash-recap {
  gap: 0.3rem;
}

.clash {
  display: flex;
  gap: 0.35rem;
  align-items: center;
  padding: 0.15rem 0.6rem 0.15rem 0.2rem;
  border-radius: 2rem;
  background: rgb(0 0 0 / 0.25);
  font-size: 1.1rem;
  animation: rise-in var(--smooth) var(--ease);
}

.none {
  padding: var(--space-1) var(--space-3);
  font-size: var(--text-sm);
}

.by {
  width: 1.9rem;
}

.source {
  width: 1.4rem;
  margin-right: -0.2rem;
}

.dense {
  grid-template-columns: 1fr 1fr;
  gap: 0.2rem;
}

.dense .clash {
  gap: 0.1rem;
  padding: 0.1rem 0.2rem 0.1rem 0.1rem;
  font-size: 0.95rem;
}

.dense .by {
  flex: none;
  width: 1.5rem;
}

.dense .value-pair.long svg {
  display: none;
}

.dense .value-pair {
  padding-inline: 0.2em;
}

.die {
  font-size: 1.5rem;
}

.forced {
  gap: 0.2em;
  font: 600 0.95rem var(--font-number);
}

.value-pair {
  gap: 0.16em;
  padding: 0.14em 0.45em;
  border: 0.1rem solid var(--line-strong);
  border-radius: 1em;
  line-height: 1.1;
}

.value-pair svg {
  width: 0.7em;
  height: 0.7em;
  color: var(--text-muted);
}
</style>
