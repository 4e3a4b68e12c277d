<script setup lang="ts">
import { shallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { cardById } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import PickTable from '../../board/pick/PickTable.vue';
import { lineupOf, type Placing } from '../../board/pick/placing';
import LessonPage from './LessonPage.vue';
import { useTableAtHand } from './table-at-hand';

const HAND = ['squall-harpy', 'forge-hound', 'lantern-angler', 'quarry-golem', 'russet-fox'].map(cardById);

const duo = useTableAtHand()?.duo;
const placing = shallowRef<Placing>([HAND[0].id, null, null]);
</script>

<template>
  <LessonPage topic="pick" :points="['draw', 'values', 'edges', 'secret']">
    <template #table>
      <PickTable
        v-model:placing="placing"
        :duo
        :hand="HAND"
        :advice="null"
        playable
        active
        :dealing="false"
        :deck="RIVALS[0].deck.map(cardById)"
      />
    </template>
    <p>{{ t(lineupOf(placing) ? 'battle.help.pick.done' : 'battle.help.pick.try') }}</p>
  </LessonPage>
</template>
