import * as fc from 'fast-check';
import { opponentSeedAt, playMove, startGame } from '../../core/game';
import { Random, seedFromText } from '../../core/random';
import { unwrap } from '../../core/result';
import type { Level, Side } from '../../core/terms';
import { yahtzeeBrain } from '../brain';
import { CATEGORIES, PLACES, type YahtzeeEvent, type YahtzeeMove, type YahtzeeTable } from '../model';
import { sideToMove, yahtzeeRules as rules } from '../rules';

/** A double of the generator whose dice fall as listed. */
class LoadedDice extends Random {
  constructor(private readonly faces: number[]) {
    super(seedFromText('loaded'));
  }

  override die() {
    const face = this.faces.shift();
    if (!face) throw new Error('more dice were rolled than listed');
    return face;
  }
}

export const newTable = () => rules.lay({ level: 'normal' });

export const attempt = (table: YahtzeeTable, side: Side, move: YahtzeeMove, faces: readonly number[] = []) =>
  rules.decide(table, side, move, new LoadedDice([...faces]));

function after(table: YahtzeeTable, move: YahtzeeMove, faces: readonly number[]) {
  return unwrap(attempt(table, sideToMove(table)!, move, faces)).reduce(rules.evolve, table);
}

export const roll = (table: YahtzeeTable, faces: readonly number[]) => after(table, { type: 'roll' }, faces);

export const reroll = (table: YahtzeeTable, places: readonly number[], faces: readonly number[] = []) =>
  after(table, { type: 'reroll', places }, faces);

/** Each turn is written as its five faces, and stands on its first roll. */
export const afterTurns = (...turns: string[]) =>
  turns.reduce((table, faces) => reroll(roll(table, [...faces].map(Number)), []), newTable());

export function playOut(seedText: string, levels: Record<Side, Level>) {
  let { state } = startGame(rules, { level: levels.them }, seedFromText(seedText));
  const events: YahtzeeEvent[] = [];
  for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
    const thinking = new Random(opponentSeedAt(state));
    const move = yahtzeeBrain.chooseMove(rules.knowledge(state.table, side), levels[side], thinking);
    const played = unwrap(playMove(rules, state, side, move));
    state = played.state;
    events.push(...played.entry.events);
  }
  return { table: state.table, events };
}

export const anyDice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });
export const anyUsed = fc.subarray([...CATEGORIES]);
export const anyPlaces = fc.subarray([...PLACES]);
