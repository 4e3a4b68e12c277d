import { sumOf } from '../../../core/sum';
import type { Card, Triple } from '../../content/card';
import { contest } from '../../rules/clash';
import { mapTriple } from '../../rules/field';
import { candidatesOf, placesOf, seenIn, type Placement, type Step } from '../classic/model/position';
import { ME, MEETINGS, THEM, type Meeting, type Pair } from '../classic/model/stage';
import type { Belief } from '../classic/reply/rival';

/** A sum of chances can miss its true value by this much. */
export const ROUNDING = 1e-9;

/** Takes the rounding off what is certain or impossible. */
export function tidy(chance: number): number {
  return chance < ROUNDING ? 0 : chance > 1 - ROUNDING ? 1 : chance;
}

/** My chance to win a clash between two lineups. */
export function winChance(decks: Pair<readonly Card[]>, mine: Placement, theirs: Placement, meeting: Meeting): number {
  const { by, lanes, attack } = meeting;
  const [card, other] = [decks[ME][mine[lanes[ME]]], decks[THEM][theirs[lanes[THEM]]]];
  return by === ME ? contest(card, other, attack).chance : 1 - contest(other, card, attack).chance;
}

export function isSureWin(
  decks: Pair<readonly Card[]>,
  mine: Placement,
  steps: readonly Step[],
  meeting: Meeting,
): boolean {
  const possible = candidatesOf(placesOf(decks[THEM]), seenIn(steps, THEM))[meeting.lanes[THEM]];
  const attacker = decks[ME][mine[meeting.lanes[ME]]];
  return possible.every((card) => contest(attacker, decks[THEM][card], meeting.attack).chance === 1);
}

export function believedChance(
  decks: Pair<readonly Card[]>,
  mine: Placement,
  belief: Belief,
  meeting: Meeting,
): number {
  const { placements, chances } = belief;
  return tidy(sumOf(placements.map((theirs, at) => chances[at] * winChance(decks, mine, theirs, meeting))));
}

/** How often each of my cards wins, over all the ways in which it can meet one of theirs. */
export function laneChancesOf(decks: Pair<readonly Card[]>, mine: Placement, belief: Belief): Triple<number> {
  return mapTriple([0, 1, 2], (lane) => {
    const meetings = MEETINGS.filter(({ lanes }) => lanes[ME] === lane);
    return sumOf(meetings.map((meeting) => believedChance(decks, mine, belief, meeting))) / meetings.length;
  });
}
