import type { Page } from '@playwright/test';
import { LANES } from '@shared/battle/content/card';
import type { RunMove, RunView } from '@shared/battle/gauntlet/model';
import { runRules, type GauntletGame } from '@shared/battle/gauntlet/rules';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import type { Played } from '@shared/core/game';
import { agree } from './battle';

type Steps = readonly Played<GauntletGame>[];

/** A cleared run with a lost life, a honing, four charms and then the offer of a fifth. */
export function clearedRun(): Steps {
  const rewards = ['charm', 'charm', 'charm', 'charm', 'honing', 'charm'] as const;
  return scriptRun({ outcomes: ['win', 'loss', ...ALL_WINS], rewards });
}

/** Up to the last moment at which this is so. */
export function until(steps: Steps, isThere: (table: Steps[number]['state']['table']) => unknown): Steps {
  return steps.slice(0, steps.findLastIndex(({ state }) => isThere(state.table)) + 1);
}

/** Plays the clash that beats the champion, in a run that stands two steps before its end. */
export function beatChampion(page: Page, run: Steps): Promise<void> {
  const [before, winning] = run.slice(-3);
  return pressMove(page, runRules.view(before.state.table, 'me', false), winning.entry.move!);
}

const LANE_KEYS = ['a', 's', 'd'];

/** The keys that make a move of a run, from the table at rest. A honing keeps the suggested values, and nothing is given up. */
function keysOf({ offer, battle }: RunView, move: RunMove): (string | number)[] {
  const offered = (id: string): number =>
    1 + (offer?.kind === 'charm' ? offer.charms : offer!.cards.map((card) => card.id)).findIndex((each) => each === id);
  switch (move.type) {
    case 'add':
      return offer?.kind === 'draft' ? [offered(move.card)] : [offered(move.card), 'c'];
    case 'hone':
      return [offered(move.card), 'c'];
    case 'wear':
      return [offered(move.charm), 'c'];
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
  if (move.type === 'decline') await agree(page);
}
