import { ref, type Ref } from 'vue';
import { t } from '@renderer/i18n';
import { announce } from '@renderer/ui/announce';
import { playSound } from '@renderer/ui/sound';
import { LANES, type CardId, type Lane } from '@shared/battle/card';
import { cardName } from '../cards/card-text';
import { laneName } from '../parts/words';
import { laneOf, moved, type Placing } from './placing';

interface Picking {
  readonly chosen: Ref<CardId | null>;
  choose(id: CardId): void;
  /** A null lane is the hand. */
  put(id: CardId, lane: Lane | null): void;
  pressCard(id: CardId): void;
  pressLane(lane: Lane): void;
}

/** `onStep` follows each change, so that the focus can move on. */
export function usePicking(placing: Ref<Placing>, onStep: () => void): Picking {
  const chosen = ref<CardId | null>(null);

  function choose(id: CardId): void {
    chosen.value = id;
    playSound('select');
    onStep();
  }

  function put(id: CardId, lane: Lane | null): void {
    chosen.value = null;
    if (laneOf(placing.value, id) !== lane) {
      placing.value = moved(placing.value, id, lane);
      playSound('place');
      const card = cardName(id);
      announce(lane ? t('battle.pick.put', { card, lane: laneName(lane) }) : t('battle.pick.takenBack', { card }));
    }
    onStep();
  }

  function pressCard(id: CardId): void {
    const lane = laneOf(placing.value, id);
    if (chosen.value === id) put(id, null);
    else if (chosen.value && lane) put(chosen.value, lane);
    else choose(id);
  }

  function pressLane(lane: Lane): void {
    const held = placing.value[LANES.indexOf(lane)];
    if (held) pressCard(held);
    else if (chosen.value) put(chosen.value, lane);
    else announce(t('battle.pick.chooseFirst'));
  }

  return { chosen, choose, put, pressCard, pressLane };
}
