import { expect } from 'vitest';
import { LANES } from '../content/card';
import { legalMoves, opening, placedField, turnAfter } from '../rules/field';
import { flatCard } from './staged';

/** A card is its one value and then its talents. A move is two lanes by their initials, or a reserve's number and a lane. */
export function play(mine: string[], theirs: string[], moves = '', rules = [], charms = []) {
  const cardsOf = (side, cards) =>
    [...cards, '1', '1', '1', '1', '1'].slice(0, 5).map((text, at) => {
      const [value, ...talents] = text.split(' ');
      return { ...flatCard(`${side}${at}`, Number(value)), talents };
    });
  const terms = { rules: ['reserves', 'talents', ...rules], charms: { me: charms, them: [] } };
  let turn = opening(placedField(terms, { me: cardsOf('m', mine), them: cardsOf('t', theirs) }), 'me');
  const laneOf = (letter) => LANES.find((lane) => lane[0] === letter);
  for (const [from, to] of moves.split(' ').filter(Boolean)) {
    const move = laneOf(from)
      ? { type: 'attack', from: laneOf(from), to: laneOf(to) }
      : { type: 'call', card: turn.next[0] + from, lane: laneOf(to) };
    expect(legalMoves(turn.field, turn.next)).toContainEqual(move);
    turn = turnAfter(turn.field, turn.next, move, () => [1, 1]);
  }
  // A dash for an empty lane, a question mark for a face-down card, and then any marks.
  const shown = (slots) =>
    slots.map(({ destroyed, faceUp, marks = '' }) => (destroyed ? '-' : `${faceUp ? 'o' : '?'}${marks}`)).join(' ');
  const [me, them] = ['me', 'them'].map((side) => `${shown(turn.field[side])} | ${shown(turn.field.reserves[side])}`);
  const clash = turn.events.find(({ type }) => type === 'clash');
  const attacks = legalMoves(turn.field, 'me').flatMap(({ from, to }) => (from ? from[0] + to[0] : []));
  return {
    me,
    them,
    next: turn.next,
    outcome: turn.outcome,
    values: clash && [clash.attack, clash.defend],
    attacks: attacks.join(' '),
  };
}
