<script setup lang="ts">
import '../../board/common/table.css';
import { computed } from 'vue';
import IconCoin from '~icons/lucide/coins';
import IconReset from '~icons/lucide/rotate-ccw';
import { t } from '@renderer/i18n';
import UiButton from '@renderer/ui/UiButton.vue';
import { MAX_CHARMS } from '@shared/battle/effects/charms';
import { amountOf } from '@shared/battle/effects/kit';
import { SIDES } from '@shared/core/terms';
import TermPlate from '../../cards/effects/TermPlate.vue';
import ElementsWheel from '../../cards/effects/ElementsWheel.vue';
import { RULE_SAMPLES, type RuleTopic } from './samples';
import SparringLesson from './SparringLesson.vue';

const { topic } = defineProps<{ topic: RuleTopic }>();

const FIGURES = { bonus: amountOf('elements'), penalty: -amountOf('long-reach'), charms: MAX_CHARMS };

const start = computed(() => RULE_SAMPLES[topic]);
</script>

<template>
  <SparringLesson
    :start
    :topic
    messages="rules.lessons"
    :points="['what', 'detail', 'advice']"
    :blanks="FIGURES"
    :data-topic="topic"
  >
    <template #above><slot /></template>
    <template #default="{ told, busy, toss, reset }">
      <div class="flex items-center gap-3">
        <ElementsWheel v-if="topic === 'elements'" />
        <div class="grid gap-2 justify-items-start">
          <p v-for="side in start.setup.charms ? SIDES : []" :key="side" class="flex items-center gap-3">
            <span class="eyebrow">{{ t(`rules.lessons.charms.${side}`) }}</span>
            <TermPlate v-for="charm in start.setup.charms![side]" :key="charm" :source="charm" :holder="side" />
          </p>
          <p data-testid="told">{{ told || t(`rules.lessons.${topic}.try`) }}</p>
          <UiButton v-if="start.first === null" size="sm" :icon="IconCoin" :busy @click="toss">
            {{ t('rules.lessons.toss') }}
          </UiButton>
          <UiButton v-else size="sm" :icon="IconReset" :busy="!told" @click="reset">{{
            t('battle.help.reset')
          }}</UiButton>
        </div>
      </div>
    </template>
  </SparringLesson>
</template>
