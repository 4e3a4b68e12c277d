import { SIDES, type Outcome, type Side } from '../../core/terms';
import { LANES, type Card, type Triple } from '../content/card';
import { isTalent, kitOf, type Held, type Kit, type Source } from '../effects/kit';
import type { Terms } from '../effects/table-rules';
import {
  CENTER,
  IN_RESERVE,
  OPENING_MOMENTS,
  type Army,
  type Meeting,
  type Stance,
  type Trigger,
  type Verb,
} from '../effects/vocabulary';
import { bladeOf, chanceOf, shieldOf, type Fighter, type Settled } from './clash';
import type { Change, FieldEvent, SeenField, Slot } from './model';

/** A _spot_ is a lane, 0 to 2, or a place in the reserve from 3 on. */
export const FIRST_RESERVE = LANES.length;

/** A _play_ is a move as a number: three times the spot that it starts from, plus the lane that it goes to. */
export type Play = number;
export const FIRST_CALL = 3 * FIRST_RESERVE;
export const spotOf = (play: Play): number => (play / 3) | 0;
export const laneOf = (play: Play): number => play % 3;

/** Stands for a card that a seat cannot see. */
export const UNKNOWN: Card = { id: '', attack: [0, 0, 0], defend: [0, 0, 0] };
const NONE: readonly never[] = [];

export class Unit implements Fighter {
  constructor(
    readonly army: Team,
    public card: Card,
    public kit: Kit,
    public lane: number,
    public faceUp: boolean,
    public destroyed: boolean,
    public vacated: boolean,
    public called: boolean,
    public blooded: boolean,
    public marks: number,
    public spent: readonly Source[],
    /** For a search, which tells cards apart by their places in the deck. */
    public place = -1,
  ) {}

  copy(army: Team): Unit {
    const { card, kit, lane, faceUp, destroyed, vacated, called, blooded, marks, spent, place } = this;
    return new Unit(army, card, kit, lane, faceUp, destroyed, vacated, called, blooded, marks, spent, place);
  }

  reaches(lane: number): boolean {
    return Math.abs(this.lane - lane) <= 1 || this.kit.traits.far > 0;
  }

  /** Supposes that it is this card. */
  become(card: Card): void {
    this.card = card;
    this.kit = this.army.kit.of(card);
    this.army.hasAuras ||= this.kit.auras.length > 0;
  }
}

export class Team implements Army {
  foe: Team = this;
  row: Unit[] = [];
  reserve: Unit[] = [];
  left = 0;
  hasAuras = false;

  constructor(
    readonly side: Side,
    readonly kit: Kit,
  ) {}

  get holds(): readonly string[] {
    return this.kit.sources;
  }

  get traits(): Army['traits'] {
    return this.kit.traits;
  }

  get fallen(): number {
    return FIRST_RESERVE + this.kit.traits.reserves - this.left;
  }

  at(spot: number): Unit {
    const unit = spot < FIRST_RESERVE ? this.row[spot] : this.reserve.at(spot - FIRST_RESERVE);
    if (!unit) throw new RangeError('No card waits there');
    return unit;
  }

  /** The one list of what it may do on its turn. A side with nothing in it is passed over. */
  plays(): Play[] {
    const plays: Play[] = [];
    const targets = this.foe.row;
    for (let from = 0; from < FIRST_RESERVE; from++) {
      const unit = this.row[from];
      const first = plays.length;
      let taunted = false;
      for (let to = 0; !unit.destroyed && to < FIRST_RESERVE; to++) {
        if (targets[to].destroyed || !unit.reaches(to)) continue;
        const taunts = targets[to].kit.traits.taunt > 0;
        if (taunts && !taunted) plays.length = first;
        taunted ||= taunts;
        if (taunts === taunted) plays.push(3 * from + to);
      }
    }
    for (let waiting = 0; waiting < this.reserve.length; waiting++) {
      for (let to = 0; to < FIRST_RESERVE; to++) if (this.row[to].destroyed) plays.push(FIRST_CALL + 3 * waiting + to);
    }
    return plays;
  }
}

function teamOf(field: SeenField, side: Side): Team {
  const team = new Team(side, kitOf(field.terms, side));
  const unitOf = (slot: Slot, lane: number): Unit => {
    const { faceUp, destroyed, vacated = false, called = false, blooded = false, marks = 0, spent = NONE } = slot;
    const card = slot.card ?? UNKNOWN;
    return new Unit(team, card, team.kit.of(card), lane, faceUp, destroyed, vacated, called, blooded, marks, spent);
  };
  team.row = field[side].map(unitOf);
  team.reserve = field.reserves?.[side].map((slot) => unitOf(slot, IN_RESERVE)) ?? [];
  team.left = team.row.filter(({ destroyed }) => !destroyed).length + team.reserve.length;
  team.hasAuras = [...team.row, ...team.reserve].some(({ kit }) => kit.auras.length > 0);
  return team;
}

function copyOf({ side, kit, row, reserve, left, hasAuras }: Team): Team {
  const team = new Team(side, kit);
  team.row = [row[0].copy(team), row[1].copy(team), row[2].copy(team)];
  for (const unit of reserve) team.reserve.push(unit.copy(team));
  team.left = left;
  team.hasAuras = hasAuras;
  return team;
}

export interface PlacedCard extends Slot {
  readonly card: Card;
}

/** Both rows, once placed. The cards need not be in the Full Deck. */
export type Field = SeenField<PlacedCard>;

function slotOf({ card, faceUp, destroyed, vacated, called, blooded, marks, spent }: Unit): PlacedCard {
  const history = { ...(vacated && { vacated }), ...(called && { called }), ...(blooded && { blooded }) };
  return { card, faceUp, destroyed, ...history, ...(marks !== 0 && { marks }), ...(spent.length > 0 && { spent }) };
}

const spotHeldBy = (unit: Unit): number =>
  unit.lane === IN_RESERVE ? FIRST_RESERVE + unit.army.reserve.indexOf(unit) : unit.lane;

/**
 * The rules of the field, for a real battle and for a search alike. It changes in place, since a search plays thousands
 * of battles for a move; field.ts asks it about a plain field.
 */
export class Fight {
  /** The side to move, and its legal moves: none once the battle is over. */
  mover: Team;
  plays: readonly Play[] = NONE;
  /** Where a real battle has all that happens written down. */
  events: FieldEvent[] | null = null;
  /** Destroyed cards whose effects are yet to work. */
  private dying: Unit[] | null = null;

  private constructor(
    readonly terms: Terms | undefined,
    readonly me: Team,
    readonly them: Team,
    turn: Side,
  ) {
    me.foe = them;
    them.foe = me;
    this.mover = turn === 'me' ? me : them;
  }

  static on(field: SeenField, turn: Side = 'me'): Fight {
    const fight = new Fight(field.terms, teamOf(field, 'me'), teamOf(field, 'them'), turn);
    fight.plays = fight.mover.plays();
    return fight;
  }

  copy(): Fight {
    const fight = new Fight(this.terms, copyOf(this.me), copyOf(this.them), this.mover.side);
    fight.plays = this.plays;
    return fight;
  }

  field(): Field {
    const { terms, me, them } = this;
    const rowOf = ({ row }: Team): Triple<PlacedCard> => [slotOf(row[0]), slotOf(row[1]), slotOf(row[2])];
    const reserves = me.kit.traits.reserves > 0 && { me: me.reserve.map(slotOf), them: them.reserve.map(slotOf) };
    return { me: rowOf(me), them: rowOf(them), ...(terms && { terms }), ...(reserves && { reserves }) };
  }

  /** For `me`, once nobody can move. */
  outcome(): Outcome {
    const [lost, won] = [this.me.left === 0, this.them.left === 0];
    return lost === won ? 'tie' : won ? 'win' : 'loss';
  }

  /** That the mover wins this attack. */
  chance(attack: Play): number {
    return chanceOf(this.mover.row[spotOf(attack)], this.mover.foe.row[laneOf(attack)], this.terms);
  }

  /** All between the coin, which has fallen to the mover, and the first move. */
  begin(): void {
    const first = this.mover;
    for (const moment of OPENING_MOMENTS) {
      for (const team of [this.me, this.them]) {
        for (const { on, when, of, source, lanes, reserves = false } of team.kit.showings) {
          if (on === moment && when(team, team === first))
            this.show(source, of === 'own' ? team : team.foe, lanes, reserves);
        }
      }
    }
    for (const unit of [...first.row, ...first.foe.row])
      if (unit.lane !== IN_RESERVE) this.trigger(unit.kit.triggers.enter, unit);
    this.findMover();
  }

  /** Makes a legal move. An attack needs to be told whether it is `won` and, for the record, how that was settled. */
  make(play: Play, won = false, settled?: Settled): void {
    const team = this.mover;
    const unit = team.at(spotOf(play));
    this.mover = team.foe;
    if (play < FIRST_CALL) this.clash(unit, team.foe.row[laneOf(play)], won, settled);
    else {
      this.events?.push({ type: 'called', by: team.side, card: unit.card.id, lane: LANES[laneOf(play)] });
      this.bringIn(unit, laneOf(play));
      this.trigger(unit.kit.triggers.enter, unit);
      this.trigger(unit.kit.triggers.call, unit);
    }
    this.findMover();
  }

  /** Does what an event says, and asks no effect: so a record outlives a change of the rules. */
  apply(event: FieldEvent): void {
    if (event.type === 'clash') {
      const pair = [this[event.by].row[LANES.indexOf(event.from)], this[event.by].foe.row[LANES.indexOf(event.to)]];
      const [winner, loser] = event.winner === 'attacker' ? pair : pair.reverse();
      this.meet(winner, loser, event.spared ?? false);
    } else if (event.type === 'called') {
      const [team, lane] = [this[event.by], LANES.indexOf(event.lane)];
      const unit = team.reserve.find(({ card }) => card.id === event.card);
      // Only a damaged record can hold such a call.
      if (!unit || !team.row[lane].destroyed) throw new RangeError(`The card "${event.card}" cannot be called`);
      this.bringIn(unit, lane);
    } else if (event.type === 'revealed') {
      const { row, reserve } = this[event.side];
      for (const unit of [...event.lanes.map((lane) => row[LANES.indexOf(lane)]), ...(event.reserves ? reserve : [])])
        unit.faceUp = true;
    } else if (event.type === 'fired') {
      const holder = this[event.side].at(event.spot);
      const countIn = (sources: readonly Source[]): number => sources.filter((each) => each === event.source).length;
      if (countIn(holder.kit.sources) <= (event.once ? countIn(holder.spent) : 0))
        throw new RangeError(`That card has no "${event.source}" to use`);
      if (event.once) holder.spent = [...holder.spent, event.source];
      for (const { verb, side, spot, amount } of event.changes) {
        const unit = this[side].at(spot);
        if (!canUndergo(unit, verb)) throw new RangeError(`No card there can take a "${verb}"`);
        this.change(verb, unit, amount);
      }
    }
    // A view would have no card to show there.
    if ([...this.me.row, ...this.them.row].some(({ vacated, faceUp }) => vacated && faceUp))
      throw new RangeError('An empty lane cannot be turned up');
  }

  private show(source: Source, team: Team, places: readonly number[], waiting: boolean): void {
    const lanes = places.filter((lane) => !team.row[lane].faceUp).map((lane) => LANES[lane]);
    const reserves = waiting && team.reserve.some(({ faceUp }) => !faceUp);
    if (lanes.length === 0 && !reserves) return;
    const event = { type: 'revealed', source, side: team.side, lanes, reserves } as const;
    this.events?.push(event);
    this.apply(event);
  }

  private bringIn(unit: Unit, lane: number): void {
    const { row, reserve } = unit.army;
    reserve.splice(reserve.indexOf(unit), 1);
    row[lane] = unit;
    unit.lane = lane;
    unit.called = true;
  }

  private meet(winner: Unit, loser: Unit, spared: boolean): void {
    winner.faceUp = loser.faceUp = true;
    winner.blooded = this.terms !== undefined;
    if (!spared) this.change('destroy', loser);
  }

  private clash(attacker: Unit, defender: Unit, won: boolean, settled?: Settled): void {
    const winner = won ? attacker : defender;
    const loser = won ? defender : attacker;
    const { lose, slain } = loser.kit.triggers;
    const margin =
      lose.length + slain.length > 0 ? Math.abs(bladeOf(attacker, defender) - shieldOf(defender, attacker)) : 0;
    const lost = sceneOf(loser, winner, !won, margin);
    const rescue = lose.length > 0 ? lose.find((trigger) => applies(trigger, loser, lost)) : undefined;
    this.events?.push({
      type: 'clash',
      by: attacker.army.side,
      from: LANES[attacker.lane],
      to: LANES[defender.lane],
      attacker: attacker.card.id,
      defender: defender.card.id,
      ...settled!,
      ...(rescue && { spared: true }),
    });
    this.meet(winner, loser, rescue !== undefined);
    // The winner's effects find the loser where it fought, even if it has left.
    const lane = loser.lane;
    if (rescue) {
      this.fire(rescue, loser, lost);
      this.trigger(loser.kit.triggers.spared, loser, winner, !won);
    } else this.trigger(slain, loser, winner, !won, margin);
    this.mourn();
    if (!winner.destroyed) this.trigger(winner.kit.triggers.win, winner, loser.army.row[lane], won);
    this.trigger(attacker.kit.triggers.fought, attacker);
    this.trigger(defender.kit.triggers.fought, defender);
    this.mourn();
  }

  private mourn(): void {
    for (let unit; (unit = this.dying?.shift());) this.trigger(unit.kit.triggers.fall, unit);
  }

  private trigger(triggers: readonly Held<Trigger>[], own: Unit, foe = own, attacking = false, margin = 0): void {
    for (let at = 0; at < triggers.length; at++) {
      const scene = sceneOf(own, foe, attacking, margin);
      if (applies(triggers[at], own, scene)) this.fire(triggers[at], own, scene);
      else if (!own.faceUp) this.fire({ ...triggers[at], actions: NONE }, own, scene);
    }
  }

  /** An effect that finds nothing to act on is not spent. */
  private fire({ source, once, actions }: Held<Trigger>, holder: Unit, scene: Meeting): void {
    const spot = spotHeldBy(holder);
    const changes: Change[] | null = this.events && [];
    // Or a talent's working, or its silence, would give a face-down card away.
    if (!holder.faceUp && isTalent(source)) this.change('turn', holder, 0, changes);
    let acted = false;
    for (const { verb, to, amount = 0, times } of actions) {
      for (const target of to(scene)) {
        if (!this.alters(verb, target)) continue;
        this.change(verb, target as Unit, times ? amount * times(scene) : amount, changes);
        acted = true;
      }
    }
    if (once && acted) holder.spent = [...holder.spent, source];
    if (!changes?.length) return;
    this.events?.push({ type: 'fired', source, side: holder.army.side, spot, ...(once && acted && { once }), changes });
  }

  private alters(verb: Verb, { faceUp, army }: Stance): boolean {
    if (verb === 'again') return this.mover !== army && army.foe.left > 0;
    return verb !== 'turn' || !faceUp;
  }

  private change(verb: Verb, unit: Unit, amount = 0, told?: Change[] | null): void {
    const { army } = unit;
    told?.push({ verb, side: army.side, spot: spotHeldBy(unit), ...(amount !== 0 && { amount }) });
    if (verb === 'again') this.mover = army;
    else if (verb === 'mark') unit.marks += amount;
    else if (verb === 'turn') unit.faceUp = true;
    else if (verb === 'destroy' || verb === 'raise') {
      army.left += Number(unit.destroyed) - Number(verb === 'destroy');
      unit.destroyed = verb === 'destroy';
      if (unit.destroyed && unit.kit.triggers.fall.length > 0) (this.dying ??= []).push(unit);
    } else {
      if (unit.lane === IN_RESERVE || unit.destroyed) throw new RangeError('No card stands there');
      unit.faceUp ||= verb === 'recall';
      army.row[unit.lane] = new Unit(army, UNKNOWN, army.kit, unit.lane, false, true, true, false, false, 0, NONE);
      unit.lane = verb === 'recall' ? IN_RESERVE : CENTER;
      if (verb === 'recall') army.reserve.push(unit);
      else army.row[CENTER] = unit;
    }
  }

  /** Passes over a side that cannot move. */
  private findMover(): void {
    const team = this.mover;
    this.plays = team.left > 0 && team.foe.left > 0 ? team.plays() : NONE;
    if (this.plays.length > 0 || team.left === 0 || team.foe.left === 0) return;
    this.plays = team.foe.plays();
    if (this.plays.length > 0) {
      this.events?.push({ type: 'passed', side: team.side });
      this.mover = team.foe;
      return;
    }
    const last = team.row.find(({ destroyed }) => !destroyed)!;
    this.trigger(last.kit.triggers.stuck, last);
    this.plays = team.plays();
  }
}

/** False only in a damaged record. */
function canUndergo({ army, lane, vacated, destroyed }: Unit, verb: Verb): boolean {
  if (verb === 'destroy') return lane !== IN_RESERVE && !destroyed;
  if (verb === 'center') return lane === CENTER || army.row[CENTER].destroyed;
  if (verb === 'recall') return army.kit.traits.reserves > 0 && army.reserve.length < army.kit.handSize;
  return !vacated;
}

function sceneOf(own: Unit, foe: Unit, attacking: boolean, margin: number): Meeting {
  return { own, card: own.card, foe, foeCard: foe.card, attacking, holder: own, margin };
}

function applies({ once, source, earlier, when }: Held<Trigger>, { spent }: Unit, scene: Meeting): boolean {
  if (once && spent.length > earlier && spent.filter((used) => used === source).length > earlier) return false;
  return !when || when(scene);
}

/** The sides that the coin can fall to, each as likely as the other. */
export function startersUnder(terms?: Terms): Side[] {
  const lucky = SIDES.filter((side) => kitOf(terms, side).traits.coin);
  return lucky.length === 1 ? lucky : [...SIDES];
}
