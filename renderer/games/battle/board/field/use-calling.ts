import { computed, watch, type ComputedRef, type Ref } from 'vue';
import { t } from '@renderer/i18n';
import { guide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import type { CardId, Lane } from '@shared/battle/content/card';
import type { BattleView, Call } from '@shared/battle/rules/model';
import { describeCalls } from './prospect-words';

interface Calling {
  readonly calls: ComputedRef<readonly Call[]>;
  canFill(lane: Lane): boolean;
  chooseReserve(card: CardId | undefined): void;
  /** With no card chosen, it chooses the first, and leaves the call to a second press. */
  pressLane(lane: Lane): void;
}

interface Table {
  view(): BattleView;
  active(): boolean;
  /** The card that the hint would call. */
  suggested(): CardId | null;
  call(call: Call): void;
  step(): void;
}

const NO_CALLS = [] as const;

/** The player has chosen an attacker or a reserve, never both. */
export function useCalling(reserve: Ref<CardId | null>, attacker: Ref<Lane | null>, table: Table): Calling {
  const calls = computed(() => (table.active() && table.view().calls) || NO_CALLS);
  const canFill = (lane: Lane): boolean => calls.value.some((call) => call.lane === lane);

  watch(
    [calls, table.suggested],
    ([legal, best]) => {
      const able = [...new Set(legal.map(({ card }) => card))];
      const isOnlyMove = able.length === 1 && table.view().attacks.length === 0;
      reserve.value = isOnlyMove ? able[0] : (able.find((card) => card === best) ?? null);
    },
    { immediate: true },
  );
  watch(attacker, (lane) => lane && (reserve.value = null));

  function chooseReserve(card: CardId | undefined): void {
    if (!table.active()) return;
    if (!card || calls.value.length === 0) return guide(t(card ? 'field.reserve.noLane' : 'field.reserve.none'));
    guide(describeCalls(table.view(), card));
    attacker.value = null;
    reserve.value = card;
    playSound('select');
    table.step();
  }

  function pressLane(lane: Lane): void {
    if (!canFill(lane)) guide(t('field.reserve.taken'));
    else if (reserve.value) table.call({ card: reserve.value, lane });
    else chooseReserve(calls.value[0].card);
  }

  return { calls, canFill, chooseReserve, pressLane };
}
