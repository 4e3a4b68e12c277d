import { duoFrom } from '../../core/duo';
import { otherSide, outcomeFor, seenFrom, SIDES, type Side } from '../../core/terms';
import type { Triple } from '../content/card';
import { termsOf } from '../effects/table-rules';
import { attackValue, bonusOf, contestOf } from './clash';
import { fieldOutcome, mapTriple, moveOf, slotOf, type Row } from './field';
import { Fight, laneOf, spotOf } from './fight';
import type {
  BattleEvent,
  BattleKnowledge,
  BattleSetup,
  BattleView,
  Call,
  LegalAttack,
  Modifier,
  SeenField,
  ShownBattleEvent,
  Slot,
} from './model';
import { fieldOf, sortedDeck, type BattleTable } from './table';

function slotsOf(row: Row | null, known: boolean): Triple<Slot> | null {
  return row && mapTriple(row, (placed) => slotOf(placed, known));
}

function reservesFrom(seat: Side, { reserves }: BattleTable, known: boolean): Pick<SeenField, 'reserves'> {
  if (!reserves) return {};
  return { reserves: { me: reserves[seat], them: reserves[otherSide(seat)].map((waiting) => slotOf(waiting, known)) } };
}

/** Between the last clash and the event that ends the battle, it is nobody's turn. */
function turnOf(table: BattleTable): Side | null {
  return table.turn && fieldOutcome(fieldOf(table)) === null ? table.turn : null;
}

function movesOf({ mover, plays, terms }: Fight): { attacks: LegalAttack[]; calls: Call[] } {
  const attacks: LegalAttack[] = [];
  const calls: Call[] = [];
  for (const play of plays) {
    const { type: _, ...move } = moveOf(mover, play);
    const [own, foe] = [mover.at(spotOf(play)), mover.foe.row[laneOf(play)]];
    if ('card' in move) calls.push(move);
    else if (foe.faceUp) {
      const { attack, defend, working } = contestOf(own, foe, terms);
      attacks.push({ ...move, attack, defend, ...(working && { working }) });
    } else {
      const known: Modifier[] = [];
      const attack = attackValue(own.card, move) + bonusOf(own, foe, null, true, known);
      const working = known.length > 0 && { working: { attack: known, defend: [], charms: [], edge: 0 } };
      attacks.push({ ...move, attack, defend: null, ...working });
    }
  }
  return { attacks, calls };
}

/** The stakes, like the exchange, are those of the profile's seat. The other seat is not told its collection. */
function setupFrom(seat: Side, setup: BattleSetup): BattleSetup {
  if (seat === 'me') return setup;
  const { deck, theirDeck, cards, charms } = setup;
  const swapped = { deck: theirDeck, theirDeck: deck, cards: { me: cards.them, them: cards.me } };
  return { ...setup, ...swapped, ...(charms && { charms: { me: charms.them, them: charms.me } }), stakes: null };
}

export function view(table: BattleTable, seat: Side, reveal: boolean): BattleView {
  const { setup, phase, hands, rows, first, clashes, outcome, conceded, exchange } = table;
  const turn = turnOf(table);
  const { attacks, calls } = turn === seat ? movesOf(Fight.on(fieldOf(table), seat)) : { attacks: [], calls: [] };
  const showsTheirs = reveal || outcome !== null;
  return {
    setup: setupFrom(seat, setup),
    ...(setup.duo && { duo: duoFrom(seat, setup.duo) }),
    phase,
    hand: hands[seat],
    rows: { me: slotsOf(rows[seat], true), them: slotsOf(rows[otherSide(seat)], showsTheirs) },
    ...reservesFrom(seat, table, showsTheirs),
    first: first && seenFrom(seat, first),
    turn: turn && seenFrom(seat, turn),
    attacks,
    ...(table.reserves && { calls }),
    clashes: clashes.map((clash) => ({ ...clash, by: seenFrom(seat, clash.by) })),
    outcome: outcome && outcomeFor(seat, outcome),
    conceded,
    exchange,
  };
}

export function show(event: BattleEvent, seat: Side): ShownBattleEvent {
  switch (event.type) {
    case 'dealt':
      return { type: 'dealt' };
    case 'placed':
      return { type: 'placed', side: seenFrom(seat, event.side) };
    case 'coin':
      return { ...event, first: seenFrom(seat, event.first) };
    case 'revealed':
    case 'passed':
      return { ...event, side: seenFrom(seat, event.side) };
    case 'fired': {
      const changes = event.changes.map((change) => ({ ...change, side: seenFrom(seat, change.side) }));
      return { ...event, side: seenFrom(seat, event.side), changes };
    }
    case 'called':
      return { type: 'called', by: seenFrom(seat, event.by), lane: event.lane };
    case 'clash':
      return { ...event, by: seenFrom(seat, event.by) };
    case 'ended':
      return { ...event, outcome: outcomeFor(seat, event.outcome) };
    default:
      return event;
  }
}

function taskOf(table: BattleTable, seat: Side): BattleKnowledge['task'] {
  // The rival's task does not wait for the player's lineup, so it can think during the pick.
  if (table.phase === 'pick') return table.rows[seat] ? null : 'place';
  return turnOf(table) === seat ? 'attack' : null;
}

function underTerms(table: BattleTable, seat: Side): Pick<BattleKnowledge, 'terms' | 'field'> {
  const terms = termsOf(setupFrom(seat, table.setup));
  if (!terms) return {};
  const [me, them] = [table.rows[seat], slotsOf(table.rows[otherSide(seat)], false)];
  return me && them ? { terms, field: { me, them, terms, ...reservesFrom(seat, table, false) } } : { terms };
}

export function knowledge(table: BattleTable, seat: Side): BattleKnowledge {
  const row = table.rows[seat];
  return {
    task: taskOf(table, seat),
    theirLevel: seat === 'me' ? table.setup.level : undefined,
    deck: sortedDeck(table, seat),
    theirDeck: sortedDeck(table, otherSide(seat)),
    hand: table.hands[seat],
    lineup: row && mapTriple(row, ({ card }) => card.id),
    clashes: table.clashes.map(({ by, from, to, attacker, defender, winner, bystanders }) => ({
      by: seenFrom(seat, by),
      from,
      to,
      attacker,
      defender,
      winner,
      ...(bystanders && { bystanders }),
    })),
    ...underTerms(table, seat),
  };
}

const isHidden = ({ faceUp, vacated }: Slot): boolean => !faceUp && !vacated;

/** The cards left in a hand matter only for what they say of the face-down ones. */
export function hasSecrets({ rows, reserves, outcome }: BattleTable): boolean {
  const hasAny = SIDES.some((side) => {
    const row = rows[side];
    return !row || [...row, ...(reserves?.[side] ?? [])].some(isHidden);
  });
  return hasAny && outcome === null;
}

export function conceal(view: BattleView): BattleView {
  const { rows, reserves, outcome } = view;
  const isOpen = outcome !== null || [...(rows.me ?? []), ...(reserves?.me ?? [])].every((slot) => !isHidden(slot));
  if (isOpen) return { ...view, hand: [] };
  const hidden = (slot: Slot): Slot => slotOf(slot, false);
  return {
    ...view,
    hand: [],
    rows: { ...rows, me: rows.me && mapTriple(rows.me, hidden) },
    // An attack names its blade's value, and a call its card.
    attacks: [],
    ...(reserves && { reserves: { ...reserves, me: reserves.me.map(hidden) }, calls: [] }),
  };
}
