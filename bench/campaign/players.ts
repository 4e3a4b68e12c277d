import { drawMove } from '@shared/battle/ai';
import { handPlacements, lineupScorer } from '@shared/battle/ai/classic/model/position';
import { deckOf, type Campaign } from '@shared/battle/campaign/campaign';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import type { RivalId } from '@shared/battle/content/rivals';
import { DICE_CHANCE } from '@shared/battle/rules/clash';
import { mapTriple } from '@shared/battle/rules/field';
import type { BattleMove, LegalAttack } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import type { BattleTable } from '@shared/battle/rules/table';
import type { Random } from '@shared/core/random';
import type { Level, Side } from '@shared/core/terms';

export interface Player {
  deck(campaign: Campaign, rivalId: RivalId): readonly CardId[];
  /** A lineup or an attack. */
  move(table: BattleTable, random: Random): BattleMove;
  prize(offer: readonly CardId[]): CardId;
}

/** `effort` is a fraction of the app's. */
export function levelMove(table: BattleTable, side: Side, level: Level, random: Random, effort = 1): BattleMove {
  return drawMove(battleRules.knowledge(table, side), level, random, effort);
}

export const normalPlayer: Player = {
  deck: suggestDeck,
  move: (table, random) => levelMove(table, 'me', 'normal', random),
  prize: (offer) => offer.map(cardById).sort(byStrength)[0].id,
};

function bestOf<T>(options: readonly T[], worth: (option: T) => number): T {
  return options.reduce((best, option) => (worth(option) > worth(best) ? option : best));
}

/** The beginner counts no cards: against a face-down one it trusts the size of its blade. */
function appealOf({ attack, defend }: LegalAttack): number {
  if (defend === null) return attack / 10;
  return attack === defend ? DICE_CHANCE : Number(attack > defend);
}

export const beginner: Player = {
  deck: deckOf,
  move(table) {
    if (table.phase === 'battle') {
      const { from, to } = bestOf(battleRules.view(table, 'me', false).attacks, appealOf);
      return { type: 'attack', from, to };
    }
    const knowledge = battleRules.knowledge(table, 'me');
    const best = bestOf(handPlacements(knowledge), lineupScorer(knowledge.deck));
    return { type: 'place', lineup: mapTriple(best, (card) => knowledge.deck[card].id) };
  },
  prize: (offer) => offer[0],
};
