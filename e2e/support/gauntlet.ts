import type { Page } from '@playwright/test';
import { LANES } from '@shared/battle/content/card';
import type { RunMove, RunView } from '@shared/battle/gauntlet/model';
import type { GauntletGame } from '@shared/battle/gauntlet/rules';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import type { Played } from '@shared/core/game';
import { agree } from './battle';

type Steps = readonly Played<GauntletGame>[];

/** A cleared run with a lost life and every kind of stop, which fills up its charms and then its deck. */
export function clearedRun(): Steps {
  const acts = [
    ['charm', 'encounter', 'charm', 'market', 'charm'],
    ['charm', 'forge', 'card', 'market', 'charm'],
    ['card', 'altar', 'card', 'market'],
  ] as const;
  return scriptRun({ outcomes: ['win', 'loss', ...ALL_WINS], ways: acts.flat() });
}

/** Up to the last moment at which this is so. */
export function until(steps: Steps, isThere: (table: Steps[number]['state']['table']) => unknown): Steps {
  return steps.slice(0, steps.findLastIndex(({ state }) => isThere(state.table)) + 1);
}

const LANE_KEYS = ['a', 's', 'd'];

/** The keys that make a move of a run, from the table at rest. A honing keeps the suggested values. */
function keysOf({ offer, battle, deck, charms }: RunView, move: RunMove): (string | number)[] {
  const digit = (row: readonly string[], id: string | null): number[] => (id ? [(1 + row.indexOf(id)) % 10] : []);
  const wares = offer ? [...Object.keys(offer.prices), ...offer.cards.map(({ id }) => id), ...offer.charms] : [];
  const held = deck.map(({ id }) => id);
  switch (move.type) {
    case 'add':
      return [...digit(wares, move.card), ...(move.drop ? [...digit(held, move.drop), 'c'] : [])];
    case 'wear':
      return [...digit(wares, move.charm), ...(move.replace ? [...digit(charms, move.replace), 'c'] : [])];
    case 'drop':
      return [...digit(wares, 'drop'), ...digit(held, move.card), 'c'];
    case 'hone':
      return [...digit(held, move.card), 'c'];
    case 'sacrifice':
      return [...digit(held, move.card), ...digit(held, move.heir), 'c'];
    case 'accept':
      return [...digit(held, move.card), ...digit(charms, move.replace), 'c'];
    case 'sit':
      return [move.way + 1];
    case 'place':
      return [
        ...move.lineup.flatMap((id, lane) => [1 + battle!.hand.findIndex((card) => card.id === id), LANE_KEYS[lane]]),
        'c',
      ];
    case 'attack':
      return [1 + LANES.indexOf(move.from), LANE_KEYS[LANES.indexOf(move.to)]];
    case 'call':
      return [
        4 + battle!.reserves!.me.findIndex(({ card }) => card?.id === move.card),
        LANE_KEYS[LANES.indexOf(move.lane)],
      ];
    default:
      return [move.type === 'decline' ? 'n' : 'c'];
  }
}

export async function pressMove(page: Page, view: RunView, move: RunMove): Promise<void> {
  for (const key of keysOf(view, move)) await page.keyboard.press(String(key));
  if (move.type === 'decline' && (view.phase === 'reward' || view.offer?.kind === 'honing')) await agree(page);
}
