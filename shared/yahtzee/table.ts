import type { Side } from '../core/terms';
import { PLACES, REROLLS, TURNS_EACH, type YahtzeeEvent, type YahtzeeSetup, type YahtzeeTable } from './model';
import { otherPlaces, scoreDice, totalOf, usedIn } from './scoring';

const BEFORE_ROLLING = { dice: null, kept: [], rerolls: REROLLS } as const;

export function arePlaces(places: readonly number[]): boolean {
  return places.every((place, index) => PLACES.includes(place) && (index === 0 || place > places[index - 1]));
}

export function layTable({ level, duo }: Pick<YahtzeeSetup, 'level' | 'duo'>): YahtzeeTable {
  return {
    level,
    ...(duo && { duo }),
    turns: { me: [], them: [] },
    ...BEFORE_ROLLING,
    outcome: null,
    abandoned: false,
  };
}

export function turnsLeft({ turns }: YahtzeeTable): number {
  return 2 * TURNS_EACH - turns.me.length - turns.them.length;
}

export function sideToMove(table: YahtzeeTable): Side | null {
  if (table.outcome || turnsLeft(table) === 0) return null;
  return turnsLeft(table) % 2 === 0 ? 'me' : 'them';
}

export function playersLead({ turns }: YahtzeeTable): number {
  return totalOf(turns.me) - totalOf(turns.them);
}

export function evolve(table: YahtzeeTable, event: YahtzeeEvent): YahtzeeTable {
  switch (event.type) {
    case 'kept':
      return { ...table, kept: event.places };
    case 'rolled': {
      const before = table.dice;
      if (!before) return { ...table, dice: event.faces };
      const rolled = otherPlaces(table.kept);
      const dice = before.map((face, place) => (rolled.includes(place) ? event.faces[rolled.indexOf(place)] : face));
      return { ...table, dice, rerolls: table.rerolls - 1 };
    }
    case 'scored': {
      const { side, category, points } = event;
      if (table.turns[side].length === TURNS_EACH) throw new RangeError('No turn is left to score');
      const dice = table.dice ?? [];
      // The recorded score stands, so that an old game keeps its result if the scoring ever changes.
      const turn = { ...scoreDice(dice, usedIn(table.turns[side])), dice, category, points };
      return { ...table, ...BEFORE_ROLLING, turns: { ...table.turns, [side]: [...table.turns[side], turn] } };
    }
    case 'ended':
      return { ...table, outcome: event.outcome, abandoned: event.abandoned };
  }
}
