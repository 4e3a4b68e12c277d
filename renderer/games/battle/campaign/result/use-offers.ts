import { useRouter } from 'vue-router';
import IconLesson from '~icons/lucide/graduation-cap';
import IconDeck from '~icons/lucide/layers';
import IconHouse from '~icons/lucide/scroll-text';
import IconBattle from '~icons/lucide/swords';
import IconPractice from '~icons/lucide/target';
import { t } from '@renderer/i18n';
import { useLaunchStore } from '@renderer/play/launch';
import type { NextStep } from '@renderer/play/manifest';
import { attempt } from '@renderer/state/client';
import { rivalById, type RivalId } from '@shared/battle/content/rivals';
import { rulesAgainst } from '@shared/battle/effects/table-rules';
import { cardName, rivalName } from '../../cards/faces/card-text';
import { ladderPath } from '../collection/progress';
import type { Help, Stake } from './plan';

export function describeStake(stake: Stake): string {
  if (stake.kind === 'cards') return t('sequel.stakes.cards', { count: stake.count }, stake.count);
  const blanks = 'card' in stake ? { card: cardName(stake.card) } : { rival: rivalName(stake.rivalId) };
  return t(`sequel.stakes.${stake.kind}`, blanks);
}

export function describeHelp(help: Help, rivalId: RivalId): string {
  const blanks =
    'card' in help ? { rival: rivalName(help.rivalId), card: cardName(help.card) } : { rival: rivalName(rivalId) };
  return t(`sequel.help.${help.kind}.text`, blanks);
}

/** Each offer as a button that does it in one press. */
export function useOffers(): {
  battle: (rivalId: RivalId) => NextStep;
  house: (rivalId: RivalId) => NextStep;
  helping: (help: Help, rivalId: RivalId, houseRules: boolean) => NextStep;
} {
  const router = useRouter();
  const launch = useLaunchStore();
  const start = (rivalId: RivalId, houseRules = false): Promise<void> =>
    launch.start({ kind: 'battle', mode: 'regular', rivalId, houseRules });

  function battle(rivalId: RivalId): NextStep {
    return { label: t('sequel.battle'), detail: rivalName(rivalId), icon: IconBattle, go: () => start(rivalId) };
  }

  /** It shows the rules first, since the deck in play may not suit them. */
  function house(rivalId: RivalId): NextStep {
    const go = (): unknown => router.push(`${ladderPath(rivalId)}&house=1`);
    return { label: t('ladder.house.button'), detail: rivalName(rivalId), icon: IconHouse, go };
  }

  function helping(help: Help, rivalId: RivalId, houseRules: boolean): NextStep {
    if ('card' in help) return battle(help.rivalId);
    const words = { label: t(`sequel.help.${help.kind}.label`), detail: t(`sequel.help.${help.kind}.detail`) };
    switch (help.kind) {
      case 'deck':
        return {
          ...words,
          icon: IconDeck,
          go: async () => (await attempt('collection.setDeck', { deck: help.deck })).ok && start(rivalId, houseRules),
        };
      case 'lesson':
        return { ...words, icon: IconLesson, go: () => router.push(`/lessons/${help.lessonId}`) };
      case 'practice': {
        const { level } = rivalById(rivalId);
        const rules = rulesAgainst(rivalId, houseRules);
        return {
          ...words,
          icon: IconPractice,
          go: () => launch.start({ kind: 'battle', mode: 'practice', rivalId, level, rules }),
        };
      }
    }
  }

  return { battle, house, helping };
}
