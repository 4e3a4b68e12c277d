import { computed, ref, type ComputedRef, type Ref } from 'vue';
import { t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { announce, guide } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import type { Duo } from '@shared/core/duo';
import { cardName } from '../../cards/faces/card-text';
import { laneName } from '../common/words';
import { laneOf, moved, nextLaneOf, type Placing } from './placing';

interface Picking {
  readonly chosen: Ref<CardId | null>;
  /** Where a pressed card of the hand goes. Null when every lane is filled. */
  readonly nextLane: ComputedRef<Lane | null>;
  choose(id: CardId): void;
  /** A null lane is the hand. */
  put(id: CardId, lane: Lane | null): void;
  pressCard(id: CardId): void;
  pressLane(lane: Lane): void;
  swap(one: Lane, other: Lane): void;
}

function describePlace(placing: Placing, id: CardId, duo?: Duo): string {
  const [card, lane] = [cardName(id), laneOf(placing, id)];
  return lane ? t('battle.pick.put', { card, lane: laneName(lane) }) : tAt({ duo }, 'battle.pick.takenBack', { card });
}

/** `onStep` follows each change, so that the focus can move on. */
export function usePicking(placing: Ref<Placing>, duo: () => Duo | undefined, onStep: () => void): Picking {
  const chosen = ref<CardId | null>(null);
  const wanted = ref<Lane | null>(null);
  const nextLane = computed(() => nextLaneOf(placing.value, wanted.value));
  const heldIn = (lane: Lane): CardId | null => placing.value[LANES.indexOf(lane)];

  function choose(id: CardId): void {
    chosen.value = id;
    playSound('select');
    onStep();
  }

  function move(id: CardId, lane: Lane | null): void {
    chosen.value = null;
    wanted.value = null;
    if (laneOf(placing.value, id) === lane) return;
    const after = moved(placing.value, id, lane);
    const displaced = lane && heldIn(lane);
    placing.value = after;
    playSound('place');
    announce((displaced ? [id, displaced] : [id]).map((card) => describePlace(after, card, duo())).join(' '));
  }

  function put(id: CardId, lane: Lane | null): void {
    move(id, lane);
    onStep();
  }

  /** With every lane filled, a card of the hand waits to be told which one it replaces. */
  function pressCard(id: CardId): void {
    const lane = laneOf(placing.value, id);
    if (lane) put(chosen.value ?? id, chosen.value && chosen.value !== id ? lane : null);
    else if (nextLane.value || chosen.value === id) put(id, nextLane.value);
    else {
      choose(id);
      guide(t('battle.pick.replaceWhich', { card: cardName(id) }));
    }
  }

  function pressLane(lane: Lane): void {
    const held = heldIn(lane);
    if (chosen.value) put(chosen.value, chosen.value === held ? null : lane);
    else if (held) choose(held);
    else {
      wanted.value = lane;
      announce(t('battle.pick.nextGoes', { lane: laneName(lane) }));
      onStep();
    }
  }

  function swap(one: Lane, other: Lane): void {
    const [from, to] = heldIn(one) ? [one, other] : [other, one];
    const id = heldIn(from);
    if (id) move(id, to);
  }

  return { chosen, nextLane, choose, put, pressCard, pressLane, swap };
}
