<script setup lang="ts">
import { computed } from 'vue';
import { useRoute } from 'vue-router';
import IconAlbum from '~icons/lucide/book-open';
import IconBattle from '~icons/lucide/swords';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import WhenLoaded from '@renderer/state/WhenLoaded.vue';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { useKept } from '@renderer/ui/trail';
import UiButton from '@renderer/ui/UiButton.vue';
import { isRivalId } from '@shared/battle/content/rivals';
import CampaignNews from '../collection/CampaignNews.vue';
import { ladderPath } from '../collection/progress';
import TalentFilter from '../collection/TalentFilter.vue';
import { useCollection } from '../collection/use-collection';
import { chosenTable } from '../ladder/house-choice';
import DeckBuilder from './DeckBuilder.vue';

const route = useRoute();
const launch = useLaunchStore();
const reply = useCollection();
const { value: collection } = reply;
const talent = useKept<string | null>('talent', null);
/** The rival whose page the player came from or, with `next`, whom a result leads to. */
const rivalId = computed(() => [String(route.query.rival)].find(isRivalId));
</script>

<template>
  <ScreenFrame
    :title="t('deck.title')"
    :subtitle="t('deck.subtitle')"
    :back="rivalId && ladderPath(rivalId)"
    fill
    keyed
  >
    <template #actions>
      <TalentFilter v-if="collection" v-model="talent" :among="collection.campaign.owned" />
      <UiButton :icon="IconAlbum" to="/album">{{ t('album.title') }}</UiButton>
      <UiButton
        v-if="collection && rivalId && 'next' in route.query"
        :icon="IconBattle"
        hotkey="n"
        @click="launch.start({ kind: 'battle', mode: 'regular', ...chosenTable(collection.campaign, rivalId) })"
      >
        {{ t('after.battle') }}
      </UiButton>
    </template>
    <WhenLoaded v-slot="{ value }" :reply :failure="t('collection.unreadable')">
      <DeckBuilder :collection="value" :talent @changed="collection = $event" />
      <CampaignNews :campaign="value.campaign" />
    </WhenLoaded>
  </ScreenFrame>
</template>
