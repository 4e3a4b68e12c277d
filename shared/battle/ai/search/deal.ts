import { LRUCache } from 'lru-cache';
import { SIDES } from '../../../core/terms';
import { LANES, RESERVE_SIZE, type Card, type Triple } from '../../content/card';
import { CHARMS, type Charm, type Footing } from '../../effects/charms';
import type { TableRule, Terms } from '../../effects/table-rules';
import { contest, type Party, type Setting } from '../../rules/clash';
import { faceDown, legalMoves, mapTriple, reserveOf, type Field, type Row } from '../../rules/field';
import type { FieldMove, SeenField, Slot } from '../../rules/model';
import { placeIn, UNSEEN } from '../classic/model/position';
import { bySeat, otherSeat, SEATS, type Decks, type Pair, type Seat } from '../classic/model/seats';

/**
 * One side's cards as a search moves them, in fourteen bits. From the lowest: the lanes that hold a card (3), the
 * reserves that still wait (2), the lanes whose card has won a clash (3), and for each lane the reserve that was called
 * into it, if any (6).
 */
export type Formation = number;

export const FORMATION_BITS = 14;
const STANDING = 0b111;
const WAITING_SHIFT = 3;
/** A side that has none of these bits has lost. */
export const CARDS_LEFT = 0b11_111;
const BLOODED_SHIFT = 5;
export const BLOODED = STANDING << BLOODED_SHIFT;
const CALLED_SHIFT = 8;

/** A _slot_ is where a card was when the search began: 0 to 2 for the lanes, and 3 and 4 for the reserve. */
export const SLOTS = 5;
export const FIRST_RESERVE = LANES.length;

/** A _play_ is a move as a number: `3 * from + to` for an attack, and `3 * slot + lane` for a call. */
export type Play = number;
export const FIRST_CALL = FIRST_RESERVE * LANES.length;

export const sourceOf = (play: Play): number => (play / 3) | 0;
export const targetOf = (play: Play): number => play % 3;

function formationOf(row: Triple<Slot>, waiting: number): Formation {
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

export function slotIn(formation: Formation, lane: number): number {
  const called = (formation >> (CALLED_SHIFT + 2 * lane)) & 0b11;
  return called === 0 ? lane : FIRST_RESERVE - 1 + called;
}

function isBlooded(formation: Formation, lane: number): boolean {
  return ((formation >> (BLOODED_SHIFT + lane)) & 1) === 1;
}

export function afterWin(formation: Formation, lane: number): Formation {
  return formation | (1 << (BLOODED_SHIFT + lane));
}

export function afterLoss(formation: Formation, lane: number): Formation {
  return formation & ~((1 << lane) | (1 << (BLOODED_SHIFT + lane)) | (0b11 << (CALLED_SHIFT + 2 * lane)));
}

export function afterCall(formation: Formation, slot: number, lane: number): Formation {
  return (formation ^ (1 << slot)) | (1 << lane) | ((slot - FIRST_RESERVE + 1) << (CALLED_SHIFT + 2 * lane));
}

/** A field with these cards left, each named by its slot. */
function dummyField(own: Formation, foe: Formation, rules: readonly TableRule[]): Field {
  const dummy = (slot: number): Card => ({ id: String(slot), attack: [0, 0, 0], defend: [0, 0, 0] });
  const rowOf = (formation: Formation): Row =>
    mapTriple([0, 1, 2], (lane) => ({ ...faceDown(dummy(lane)), destroyed: !((formation >> lane) & 1) }));
  const waiting = [FIRST_RESERVE, FIRST_RESERVE + 1].filter((slot) => (own >> slot) & 1);
  return {
    me: rowOf(own),
    them: rowOf(foe),
    reserves: { me: waiting.map((slot) => faceDown(dummy(slot))), them: [] },
    terms: { rules, charms: { me: [], them: [] } },
  };
}

type PlayLists = readonly (readonly Play[])[];

export function playsIn(lists: PlayLists, own: Formation, foe: Formation): readonly Play[] {
  return lists[((own & CARDS_LEFT) << 3) | (foe & STANDING)];
}

const playLists = new Map<string, PlayLists>();

/** The rules' own move list, asked once for every pair of formations. */
function playListsUnder(rules: readonly TableRule[]): PlayLists {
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

/** A _pose_ is a card's stance as a number: the sum of these, and of its side's count from `POSE_OF_COUNTS`. */
const POSE = { faceDown: 0, faceUp: 1, blooded: 2, called: 3 };
const OWN_POSES = 6;
const POSES = OWN_POSES * LANES.length * (RESERVE_SIZE + 1);

/** By the cards that a formation has left. */
const POSE_OF_COUNTS = Uint8Array.from(
  { length: CARDS_LEFT + 1 },
  (_, left) => OWN_POSES * (Math.max(0, countOf(left & STANDING) - 1) + LANES.length * countOf(left & ~STANDING)),
);

const UNKNOWN = -1;

/** The clashes of one attack in which the same charms can apply, so that only the two cards tell them apart. */
class Encounter {
  /** At `attacker * (targets + 1) + defender`. The last of each row is the mean of that row. */
  private readonly chances: Float64Array;
  private readonly width: number;

  constructor(
    private readonly attackers: readonly Card[],
    private readonly defenders: readonly Card[],
    private readonly setting: Setting,
  ) {
    this.width = defenders.length + 1;
    this.chances = new Float64Array(attackers.length * this.width).fill(UNKNOWN);
  }

  /** The attacker's, for two places in the decks. */
  chance(attacker: number, defender: number): number {
    const known = this.chances[attacker * this.width + defender];
    return known === UNKNOWN ? this.workOut(attacker, defender) : known;
  }

  /** Against a face-down card, taken for any of its deck. */
  blindChance(attacker: number): number {
    return this.chance(attacker, this.defenders.length);
  }

  private workOut(attacker: number, defender: number): number {
    const { attackers, defenders, setting } = this;
    let chance = 0;
    if (defender < defenders.length) {
      const lanes = { from: setting.attacker.lane, to: setting.defender.lane };
      ({ chance } = contest(attackers[attacker], defenders[defender], lanes, setting));
    } else {
      for (let each = 0; each < defender; each++) chance += this.chance(attacker, each) / defender;
    }
    return (this.chances[attacker * this.width + defender] = chance);
  }
}

type Bonus = Extract<Charm, { effect: 'value' }>;

/** Two decks under some terms. It asks `contest` about each clash once, when a search first meets it. */
export class MatchUp {
  readonly plays: PlayLists;
  /** Without a bonus from a charm, no pose counts. */
  readonly readsPoses: boolean;
  /** Either side's, once it has placed. */
  readonly opening: Formation;
  private readonly knownFits: Float64Array[] = [];
  private readonly bonuses: Pair<readonly Bonus[]>;
  private readonly encounters: Encounter[] = [];
  private readonly bySignature = new Map<number, number>();
  /** By the seat, the attack and the two poses: one more than a place in `encounters`. */
  private readonly byPoses: Uint16Array;

  constructor(
    readonly decks: Decks,
    readonly terms: Terms,
  ) {
    this.plays = playListsUnder(terms.rules);
    this.opening = terms.rules.includes('reserves') ? CARDS_LEFT : STANDING;
    this.bonuses = bySeat((seat) =>
      terms.charms[SIDES[seat]].map((id): Charm => CHARMS[id]).filter((charm) => charm.effect === 'value'),
    );
    this.readsPoses = this.bonuses.some((held) => held.length > 0);
    this.byPoses = new Uint16Array(2 * FIRST_CALL * (this.readsPoses ? POSES * POSES : 1));
  }

  /** Both poses must be 0 unless it `readsPoses`. */
  encounter(by: Seat, attack: Play, pose: number, foePose: number): Encounter {
    const at = (pose * POSES + foePose) * 2 * FIRST_CALL + by * FIRST_CALL + attack;
    return this.encounters[(this.byPoses[at] ||= this.sort(by, attack, pose, foePose)) - 1];
  }

  /** At `card * 3 + lane`: the share of its clashes that a card wins there, on a full board of face-down cards. */
  fits(seat: Seat): Float64Array {
    return (this.knownFits[seat] ??= this.workOutFits(seat));
  }

  private workOutFits(seat: Seat): Float64Array {
    const [deck, foes] = [this.decks[seat], this.decks[otherSeat(seat)]];
    const pose = this.readsPoses ? POSE_OF_COUNTS[this.opening] : 0;
    const attacks = playsIn(this.plays, this.opening, this.opening);
    return Float64Array.from({ length: deck.length * LANES.length }, (_, at) => {
      const [card, lane] = [Math.floor(at / LANES.length), at % LANES.length];
      let won = 0;
      let clashes = 0;
      for (const attack of attacks) {
        if (sourceOf(attack) === lane) won += this.encounter(seat, attack, pose, pose).blindChance(card);
        if (targetOf(attack) !== lane) continue;
        const defence = this.encounter(otherSeat(seat), attack, pose, pose);
        for (let foe = 0; foe < foes.length; foe++) won += (1 - defence.chance(foe, card)) / foes.length;
        clashes += 2;
      }
      return won / clashes;
    });
  }

  private party(seat: Seat, lane: number, pose: number): Party {
    const own = pose % OWN_POSES;
    const counts = (pose - own) / OWN_POSES;
    const waiting = Math.floor(counts / LANES.length);
    const standing = 1 + (counts % LANES.length);
    return {
      lane: LANES[lane],
      faceUp: own % POSE.called !== POSE.faceDown,
      called: own >= POSE.called,
      blooded: own % POSE.called === POSE.blooded,
      standing,
      fallen: countOf(this.opening) - standing - waiting,
      charms: this.terms.charms[SIDES[seat]],
    };
  }

  private sort(by: Seat, attack: Play, pose: number, foePose: number): number {
    const foe = otherSeat(by);
    const attacker = this.party(by, sourceOf(attack), pose);
    const defender = this.party(foe, targetOf(attack), foePose);
    const noting = (signature: number, seat: Seat, footing: Footing): number =>
      this.bonuses[seat].reduce((bits, bonus) => 2 * bits + Number(bonus.suits(footing)), signature);
    const onBlade = noting(0, by, { attacking: true, own: attacker, foe: defender });
    const onBoth = noting(onBlade, foe, { attacking: false, own: defender, foe: attacker });
    const signature = (2 * onBoth + by) * FIRST_CALL + attack;
    const setting = { rules: this.terms.rules, attacker, defender };
    const place =
      this.bySignature.get(signature) ?? this.encounters.push(new Encounter(this.decks[by], this.decks[foe], setting));
    this.bySignature.set(signature, place);
    return place;
  }
}

/** For speed only: a battle asks about the same two, one for each seat, at every move. */
const matchUps = new LRUCache<string, MatchUp>({ max: 4 });

export function matchUpOf(decks: Decks, terms: Terms): MatchUp {
  const key = JSON.stringify([decks, terms]);
  const matchUp = matchUps.get(key) ?? new MatchUp(decks, terms);
  matchUps.set(key, matchUp);
  return matchUp;
}

/** The move list reads no card but those of the side that moves, and I can see mine. */
export function myMoves(field: SeenField): FieldMove[] {
  return legalMoves(field as Field, 'me');
}

/** Which card is in each slot of both sides, hidden ones included. A search changes it in place from guess to guess. */
export class Deal {
  /** At `seat * SLOTS + slot`: a place in that seat's deck. */
  readonly cards = new Int32Array(2 * SLOTS);
  /** Likewise: the card's own pose, until it wins a clash. */
  private readonly poses = new Int32Array(2 * SLOTS);
  /** Before any move of the search. */
  readonly formations: Pair<Formation>;

  /** A card that the field does not show is `UNSEEN`, until it is supposed. */
  constructor(
    readonly matchUp: MatchUp,
    field: SeenField,
  ) {
    this.formations = bySeat((seat) => {
      const [row, reserve] = [field[SIDES[seat]], reserveOf(field, SIDES[seat])];
      [...row, ...reserve].forEach(({ card, faceUp, called }, slot) => {
        this.cards[seat * SLOTS + slot] = card ? placeIn(matchUp.decks[seat], card.id) : UNSEEN;
        this.poses[seat * SLOTS + slot] =
          (faceUp ? POSE.faceUp : POSE.faceDown) + (called || slot >= FIRST_RESERVE ? POSE.called : 0);
      });
      return formationOf(row, reserve.length);
    });
  }

  /** Puts these cards in a seat's slots. */
  suppose(seat: Seat, cards: readonly number[]): void {
    for (let slot = 0; slot < cards.length; slot++) this.cards[seat * SLOTS + slot] = cards[slot];
  }

  /** In the order of `legalMoves`. */
  playsOf(seat: Seat): readonly Play[] {
    return playsIn(this.matchUp.plays, this.formations[seat], this.formations[otherSeat(seat)]);
  }

  /** Of an attack by the seat whose formation is `own`. */
  chance(by: Seat, own: Formation, foe: Formation, attack: Play): number {
    const attacker = by * SLOTS + slotIn(own, sourceOf(attack));
    const defender = otherSeat(by) * SLOTS + slotIn(foe, targetOf(attack));
    return this.encounter(by, own, foe, attack, attacker, defender).chance(this.cards[attacker], this.cards[defender]);
  }

  /** The same, as it looks to the attacker, who cannot see a face-down card. */
  seemingChance(by: Seat, own: Formation, foe: Formation, attack: Play): number {
    const attacker = by * SLOTS + slotIn(own, sourceOf(attack));
    const defender = otherSeat(by) * SLOTS + slotIn(foe, targetOf(attack));
    const encounter = this.encounter(by, own, foe, attack, attacker, defender);
    return this.isFaceDown(otherSeat(by), foe, targetOf(attack))
      ? encounter.blindChance(this.cards[attacker])
      : encounter.chance(this.cards[attacker], this.cards[defender]);
  }

  /** No card on either side is face down. */
  isOpen(): boolean {
    return SEATS.every((seat) => !this.hides(seat, this.formations[seat]));
  }

  /** Whether any card that the seat has left is face down. */
  hides(seat: Seat, formation: Formation): boolean {
    for (let slot = 0; slot < SLOTS; slot++) {
      if ((formation >> slot) & 1 && this.isFaceDown(seat, formation, slot)) return true;
    }
    return false;
  }

  /** `spot` is a lane, or the slot of a card that waits. */
  private isFaceDown(seat: Seat, formation: Formation, spot: number): boolean {
    const isLane = spot < FIRST_RESERVE;
    if (isLane && isBlooded(formation, spot)) return false;
    return this.poses[seat * SLOTS + (isLane ? slotIn(formation, spot) : spot)] % POSE.called === POSE.faceDown;
  }

  private encounter(
    by: Seat,
    own: Formation,
    foe: Formation,
    attack: Play,
    attacker: number,
    defender: number,
  ): Encounter {
    if (!this.matchUp.readsPoses) return this.matchUp.encounter(by, attack, 0, 0);
    const pose = this.poseOf(own, sourceOf(attack), attacker);
    return this.matchUp.encounter(by, attack, pose, this.poseOf(foe, targetOf(attack), defender));
  }

  private poseOf(formation: Formation, lane: number, at: number): number {
    const pose = this.poses[at];
    const called = pose >= POSE.called ? POSE.called : 0;
    return POSE_OF_COUNTS[formation & CARDS_LEFT] + (isBlooded(formation, lane) ? called + POSE.blooded : pose);
  }
}
