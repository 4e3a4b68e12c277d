<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import IconGauntlet from '~icons/game-icons/gauntlet';
import IconLesson from '~icons/lucide/graduation-cap';
import IconDeck from '~icons/lucide/layers';
import IconHouse from '~icons/lucide/scroll-text';
import IconBattle from '~icons/lucide/swords';
import IconPractice from '~icons/lucide/target';
import IconEnding from '~icons/lucide/trophy';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import type { NextStep, WayOn } from '@renderer/play/manifest';
import { attempt, call, useAppStore, usePlayerReply } from '@renderer/state';
import { motionScale } from '@renderer/ui/motion';
import { deckOf, giftId, type Campaign } from '@shared/battle/campaign/campaign';
import { GATEKEEPER } from '@shared/battle/campaign/gauntlet-progress';
import { FIRST_TO_OFFER_BOTH, rulesAgainst } from '@shared/battle/campaign/houses';
import { beats, isRivalId, rivalById, type RivalId } from '@shared/battle/content/rivals';
import { chapterOf } from '@shared/battle/lessons/lessons';
import { isHouseBattle } from '@shared/battle/rules/exchange';
import type { GameUpdate } from '@shared/contract/play';
import { ok } from '@shared/core/result';
import { ownedNow } from '../../board/exchange/prizes';
import { rivalName } from '../../cards/faces/card-text';
import CampaignNews from '../collection/CampaignNews.vue';
import { ladderPath, nextHouse, nextRival, unseenEnding } from '../collection/progress';
import { chosenTable, type Against } from '../ladder/house-choice';
import HelpNote from './HelpNote.vue';
import {
  chapterFor,
  CROWDED_DECK,
  describeHelp,
  describeStake,
  helpAgainst,
  LOSSES_FOR_HELP,
  rivalAfter,
  stakeAgainst,
  type Help,
} from './plan';
import StreakNote from './StreakNote.vue';

/** How long the result stays in view before an ending or new cards cover it. */
const PAUSE_MS = 2000;

const { game } = defineProps<{ game: GameUpdate<'battle'> }>();
const emit = defineEmits<{ lead: [way: WayOn] }>();
const app = useAppStore();
const router = useRouter();
const launch = useLaunchStore();

const { rivalId, stakes, tableRules } = game.view.setup;
const { scored, gift } = game.view.exchange;
// A battle may outlast its rival's place on the ladder.
const isOnLadder = stakes !== null && isRivalId(rivalId);
const houseRules = isHouseBattle(game.view.setup);
const opensGauntlet = rivalId === GATEKEEPER && scored !== null && beats(scored.after) && !beats(scored.before);
const soughtThirdStar = houseRules && scored !== null && beats(scored.before) && !scored.before.housed;
const missedThirdStar = soughtThirdStar && !scored.after.housed;

const { value: found, problem } = usePlayerReply(async () => {
  const collection = await call('collection.get');
  if (!collection.ok) return collection;
  const { campaign } = collection.value;
  const needsHelp = isOnLadder && game.outcome === 'loss' && campaign.lossRun >= LOSSES_FOR_HELP;
  const best = needsHelp ? await call('collection.suggestDeck', { rivalId, houseRules }) : null;
  const help = best?.ok ? helpAgainst(campaign, rivalId, best.value, houseRules, chapterFor(game.view)) : null;
  return ok({ campaign, help });
});
const ending = computed(() => stakes && found.value && unseenEnding(found.value.campaign, app.settings.endingsSeen));

const newsIsDue = ref(false);
const pause = useTimeoutFn(showNews, PAUSE_MS * motionScale.value, { immediate: false });

function showNews(): void {
  newsIsDue.value = true;
}

/** The table that is worth more than a rematch. A third star leads to the next one. */
const other = computed((): Against | null => {
  if (!found.value || !isOnLadder) return null;
  const { campaign } = found.value;
  const house = soughtThirdStar && nextHouse(campaign);
  if (house) return { rivalId: house, houseRules: true };
  const next = rivalAfter(campaign, rivalId, scored?.opened ?? null);
  return next === null ? null : chosenTable(campaign, next);
});
/** The deck is crowded, or may have been built for Reverse. */
const needsSorting = computed(() => {
  if (!found.value) return false;
  const { campaign } = found.value;
  return tableRules.includes('reverse') ? campaign.benched.length > 0 : deckOf(campaign).length >= CROWDED_DECK;
});

const start = (table: Against): Promise<void> => launch.start({ kind: 'battle', mode: 'regular', ...table });

async function startWithBest(table: Against): Promise<void> {
  const best = await attempt('collection.suggestDeck', table);
  if (best.ok && (await attempt('collection.setDeck', { deck: best.value })).ok) await start(table);
}

/** Benched cards may be the player's own choice, which one press must not undo. */
function offerBetterDeck(table: Against, words: Pick<NextStep, 'label' | 'detail'>): NextStep {
  if (!found.value?.campaign.benched.length) return { ...words, icon: IconDeck, go: () => startWithBest(table) };
  const detail = t('after.sortFor', { rival: rivalName(table.rivalId) });
  return { label: t('deck.title'), detail, icon: IconDeck, go: () => router.push(`/deck?rival=${table.rivalId}&next`) };
}

function offerBattle(table: Against): NextStep {
  const detail = rivalName(table.rivalId);
  // The ladder comes first where there is a choice to meet, or a rule that the deck in play will not suit.
  const isNewChoice = table.rivalId === FIRST_TO_OFFER_BOTH && scored?.opened === FIRST_TO_OFFER_BOTH;
  if (isNewChoice || rulesAgainst(table.rivalId, table.houseRules).includes('reverse')) {
    return { label: t('after.rival'), detail, icon: IconBattle, go: () => router.push(ladderPath(table.rivalId)) };
  }
  if (!needsSorting.value) return { label: t('after.battle'), detail, icon: IconBattle, go: () => start(table) };
  return offerBetterDeck(table, { label: t('after.battle'), detail: t('after.withBest', { rival: detail }) });
}

/** It shows the rules first, since the deck in play may not suit them. */
function offerHouse(against: RivalId): NextStep {
  const go = (): unknown => app.updateSettings({ houseRules: true }).then(() => router.push(ladderPath(against)));
  return { label: t('ladder.house.button'), detail: rivalName(against), icon: IconHouse, go };
}

function offerHelp(help: Help, campaign: Campaign): NextStep {
  if ('card' in help) return offerBattle(chosenTable(campaign, help.rivalId));
  if (help.kind === 'lesson') {
    const detail = t(`lessons.chapters.${chapterOf(help.lesson).id}`);
    const go = (): unknown => router.push(`/lessons/${help.lesson.id}`);
    return { label: t('after.help.lesson.label'), detail, icon: IconLesson, go };
  }
  const words = { label: t(`after.help.${help.kind}.label`), detail: t(`after.help.${help.kind}.detail`) };
  if (help.kind === 'deck') return offerBetterDeck({ rivalId, houseRules }, words);
  const table = { rivalId, level: rivalById(rivalId).level, rules: rulesAgainst(rivalId, houseRules) };
  return { ...words, icon: IconPractice, go: () => launch.start({ kind: 'battle', mode: 'practice', ...table }) };
}

const way = computed((): WayOn | null => {
  if (!found.value) return problem.value && {};
  const { campaign, help } = found.value;
  if (game.mode === 'daily') return { next: offerBattle(chosenTable(campaign, nextRival(campaign))) };
  if (!isOnLadder) return {};
  if (ending.value) return { next: { label: t('menu.seeEnding'), icon: IconEnding, go: showNews } };
  if (opensGauntlet)
    return {
      next: {
        label: t('gauntlet.opening.action'),
        detail: t('gauntlet.name'),
        icon: IconGauntlet,
        go: () => router.push('/gauntlet'),
      },
    };
  if (help) return { next: offerHelp(help, campaign) };
  if (missedThirdStar) return { stake: t('after.stakes.star') };
  const house = nextHouse(campaign);
  if (house && soughtThirdStar) return { next: offerHouse(house) };
  if (other.value) return { next: offerBattle(other.value) };
  const stake = stakeAgainst(campaign, rivalId);
  if (stake) return { stake: describeStake(stake) };
  return house ? { next: offerHouse(house) } : {};
});

watch(way, (now, earlier) => {
  if (now) emit('lead', now);
  if (now && !earlier && stakes) pause.start();
});

// The table has just shown it.
if (gift && !app.settings.rewardsSeen.includes(giftId(rivalId))) {
  void app.updateSettings({ rewardsSeen: [...app.settings.rewardsSeen, giftId(rivalId)] });
}
</script>

<template>
  <HelpNote v-if="found?.help && 'card' in found.help" :text="describeHelp(found.help)" />
  <HelpNote v-else-if="opensGauntlet" :text="t('gauntlet.opening.text')" />
  <StreakNote v-else-if="game.mode === 'daily'" />
  <CampaignNews v-if="found && newsIsDue" :campaign="found.campaign" :known="ownedNow(game.view)" />
</template>
