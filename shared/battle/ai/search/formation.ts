import { LANES, type Card, type Triple } from '../../content/card';
import type { TableRule } from '../../effects/table-rules';
import { faceDown, legalMoves, mapTriple, type Field, type Row } from '../../rules/field';
import type { Slot } from '../../rules/model';

/**
 * One side's cards as a search moves them, in fourteen bits. From the lowest: the lanes that hold a card (3), the
 * reserves that still wait (2), the lanes whose card has won a clash (3), and for each lane the reserve that was called
 * into it, if any (6).
 */
export type Formation = number;

export const FORMATION_BITS = 14;
export const STANDING = 0b111;
const WAITING_SHIFT = 3;
/** A side that has none of these bits has lost. */
export const CARDS_LEFT = 0b11_111;
const BLOODED_SHIFT = 5;
export const BLOODED = STANDING << BLOODED_SHIFT;
const CALLED_SHIFT = 8;

/** A _berth_ is where a card was when the search began: 0 to 2 for the lanes, and 3 and 4 for the reserve. */
export const BERTHS = 5;
export const FIRST_RESERVE = LANES.length;

/** A _play_ is a move as a number: `3 * from + to` for an attack, and `3 * berth + lane` for a call. */
export type Play = number;
export const FIRST_CALL = FIRST_RESERVE * LANES.length;

export const sourceOf = (play: Play): number => (play / 3) | 0;
export const targetOf = (play: Play): number => play % 3;

export function formationOf(row: Triple<Slot>, waiting: number): Formation {
  return row.reduce(
    (formation, { destroyed, blooded }, lane) =>
      destroyed ? formation : (blooded ? afterWin(formation, lane) : formation) | (1 << lane),
    ((1 << waiting) - 1) << WAITING_SHIFT,
  );
}

function bitsIn(mask: number): number {
  return mask === 0 ? 0 : (mask & 1) + bitsIn(mask >> 1);
}

const COUNTS = Uint8Array.from({ length: CARDS_LEFT + 1 }, (_, mask) => bitsIn(mask));

/** Of the cards on the board and in reserve. */
export function countOf(formation: Formation): number {
  return COUNTS[formation & CARDS_LEFT];
}

export function berthIn(formation: Formation, lane: number): number {
  const called = (formation >> (CALLED_SHIFT + 2 * lane)) & 0b11;
  return called === 0 ? lane : FIRST_RESERVE - 1 + called;
}

export function isBlooded(formation: Formation, lane: number): boolean {
  return ((formation >> (BLOODED_SHIFT + lane)) & 1) === 1;
}

export function afterWin(formation: Formation, lane: number): Formation {
  return formation | (1 << (BLOODED_SHIFT + lane));
}

export function afterLoss(formation: Formation, lane: number): Formation {
  return formation & ~((1 << lane) | (1 << (BLOODED_SHIFT + lane)) | (0b11 << (CALLED_SHIFT + 2 * lane)));
}

export function afterCall(formation: Formation, berth: number, lane: number): Formation {
  return (formation ^ (1 << berth)) | (1 << lane) | ((berth - FIRST_RESERVE + 1) << (CALLED_SHIFT + 2 * lane));
}

/** A field with these cards left, each named by its berth. */
function dummyField(own: Formation, foe: Formation, rules: readonly TableRule[]): Field {
  const dummy = (berth: number): Card => ({ id: String(berth), attack: [0, 0, 0], defend: [0, 0, 0] });
  const rowOf = (formation: Formation): Row =>
    mapTriple([0, 1, 2], (lane) => ({ ...faceDown(dummy(lane)), destroyed: !((formation >> lane) & 1) }));
  const waiting = [FIRST_RESERVE, FIRST_RESERVE + 1].filter((berth) => (own >> berth) & 1);
  return {
    me: rowOf(own),
    them: rowOf(foe),
    reserves: { me: waiting.map((berth) => faceDown(dummy(berth))), them: [] },
    terms: { rules, charms: { me: [], them: [] } },
  };
}

export type PlayLists = readonly (readonly Play[])[];

export function playsIn(lists: PlayLists, own: Formation, foe: Formation): readonly Play[] {
  return lists[((own & CARDS_LEFT) << 3) | (foe & STANDING)];
}

const playLists = new Map<string, PlayLists>();

/** The rules' own move list, asked once for every pair of formations. */
export function playListsUnder(rules: readonly TableRule[]): PlayLists {
  const key = rules.join();
  const lists =
    playLists.get(key) ??
    Array.from({ length: (CARDS_LEFT + 1) << 3 }, (_, at) =>
      legalMoves(dummyField(at >> 3, at & STANDING, rules), 'me').map((move) =>
        move.type === 'call'
          ? 3 * Number(move.card) + LANES.indexOf(move.lane)
          : 3 * LANES.indexOf(move.from) + LANES.indexOf(move.to),
      ),
    );
  playLists.set(key, lists);
  return lists;
}
