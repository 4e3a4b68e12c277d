import equal from 'fast-deep-equal';
import type { Choice } from '../../../core/brain';
import { meanOf, sumOf } from '../../../core/numbers';
import type { Side } from '../../../core/terms';
import { LANES, type Card, type CardId, type Lane } from '../../content/card';
import { kitOf } from '../../effects/kit';
import {
  branchesOf,
  cardIn,
  cardsLeft,
  clashChance,
  fieldAfter,
  legalAttacks,
  legalMoves,
  opening,
  placedField,
  reserveOf,
  supposedField,
  type Branch,
  type Field,
} from '../../rules/field';
import { startersUnder, UNKNOWN } from '../../rules/fight';
import type { Attack, BattleIdea, BattleKnowledge, BattleMove, FieldMove, Lineup } from '../../rules/model';
import { cardsBehind, unseenCards, withTheirCard } from '../../rules/prospects';
import type { BattleGame } from '../../rules/rules';
import { tidy, type Row } from './study';

/**
 * A reason is a claim. Each one here rests on facts that the rules give one move ahead, counted over the cards that the
 * rival could hold, and is given only where they hold and set the best move apart from the other.
 */

/** What the words "likely", "seldom", "often" and "hard" may stand for. */
const LIKELY = 0.6;
const SELDOM = 0.25;
const OFTEN = 0.3;
const HARD = 0.35;
/** A fact must set two moves apart by this much to be a reason. */
const MARKED = 0.2;
/** A move that gives away less needs no reason against it. */
const SLIGHT = 0.02;

type Weighed = Choice<BattleGame>;

/** What the table could be, and who would move. */
type World = Omit<Branch, 'events'>;

function chanceIn(worlds: readonly World[], holds: (world: World) => number | boolean): number {
  return tidy(sumOf(worlds.map((world) => world.chance * Number(holds(world)))));
}

function cardsOf({ deck }: BattleKnowledge, lineup: Lineup): Card[] {
  return lineup.map((id) => deck.find((card) => card.id === id)!);
}

/** No fact here reads a reserve of theirs but to count it, so any card can stand for one. */
function fieldWith(knowledge: BattleKnowledge, them: readonly Card[]): Field {
  const { field, lineup, clashes } = knowledge;
  if (field) return supposedField(field, [...them, ...reserveOf(field, 'them').map(({ card }) => card ?? UNKNOWN)]);
  return clashes.reduce(fieldAfter, placedField(undefined, { me: cardsOf(knowledge, lineup!), them }));
}

function worldsAfter(worlds: readonly World[], move: FieldMove): World[] {
  return worlds.flatMap(({ field, next, chance }) =>
    branchesOf(field, next!, move).map((branch) => ({ ...branch, chance: chance * branch.chance })),
  );
}

function stands(field: Field, side: Side, id: CardId): boolean {
  return [...field[side], ...reserveOf(field, side)].some(({ card, destroyed }) => card.id === id && !destroyed);
}

/** The attacks with which a side is sure to win its clash. */
function killsOf(field: Field, by: Side): Attack[] {
  return legalAttacks(field, by).filter((attack) => clashChance(field, by, attack) === 1);
}

function theyMustLose({ field, next }: World): boolean {
  const loses = (move: FieldMove): boolean => move.type === 'attack' && clashChance(field, 'them', move) === 0;
  return next === 'them' && legalMoves(field, next).every(loses);
}

/** With one card each, through moves that leave nobody a choice. */
function tieChance(world: World): number {
  const { field, next, outcome } = world;
  if (!next) return Number(outcome === 'tie' && cardsLeft(field, 'me') > 0);
  const [move, ...others] = legalMoves(field, next);
  return others.length > 0 ? 0 : chanceIn(worldsAfter([{ ...world, chance: 1 }], move), tieChance);
}

/** Whether the rival moves next and can destroy this card of mine, from any lane or from one. */
function threatens({ field, next }: World, id: CardId, from?: Lane): boolean {
  if (next !== 'them' || !field.me.some(({ card, destroyed }) => card.id === id && !destroyed)) return false;
  return killsOf(field, next)
    .filter((kill) => cardIn(field.me, kill.to).card.id === id && kill.from === (from ?? kill.from))
    .some((kill) => !field.terms || !stands(branchesOf(field, next, { type: 'attack', ...kill })[0].field, 'me', id));
}

/** Their face-up cards that my card in this lane is sure to beat. */
function preyOf(field: Field, lane: Lane): CardId[] {
  const prey = killsOf(field, 'me').flatMap(({ from, to }) => (from === lane ? cardIn(field.them, to) : []));
  return prey.filter(({ faceUp }) => faceUp).map(({ card }) => card.id);
}

/** Whether it wins against every card that its target could be, however the rival likes to place. */
function isSure(knowledge: BattleKnowledge, field: Field, attack: Attack): boolean {
  const target = cardIn(field.them, attack.to);
  const unseen = unseenCards(field, knowledge.theirDeck, knowledge.clashes);
  const cards = target.faceUp ? [target.card] : cardsBehind(field, target, unseen);
  return cards.every((card) => clashChance(withTheirCard(field, attack.to, card), 'me', attack) === 1);
}

/** Why one attack or call is better than another. The first reason that fits is the most telling. */
function moveIdea(
  knowledge: BattleKnowledge,
  worlds: readonly World[],
  odds: ReadonlyMap<BattleMove, number>,
  best: FieldMove,
  other: FieldMove,
): BattleIdea {
  const [{ field }] = worlds;
  const [after, otherwise] = [best, other].map((move) => worldsAfter(worlds, move));
  const moverOf = (move: FieldMove): CardId => (move.type === 'call' ? move.card : cardIn(field.me, move.from).card.id);
  const card = moverOf(best);
  const [wins, otherWins] = [odds.get(best)!, odds.get(other)!];
  const attacks = [...odds].flatMap(([move, chance]) => (move.type === 'attack' ? chance : []));
  const hasOthers = knowledge.deck.some(({ id }) => id !== card && stands(field, 'me', id));
  const sacrifices =
    best.type === 'attack' &&
    hasOthers &&
    wins <= SELDOM &&
    otherWins >= wins + MARKED &&
    chanceIn(after, (each) => stands(each.field, 'me', card)) <= SELDOM;
  const marked = (holds: (world: World) => number | boolean): number | null => {
    const chance = chanceIn(after, holds);
    return chance >= LIKELY && chance >= chanceIn(otherwise, holds) + MARKED ? chance : null;
  };

  const forces = marked(theyMustLose);
  if (forces) return { name: sacrifices ? 'sacrificeToForce' : 'force', card, chance: forces };
  const ties = marked(tieChance);
  if (ties) return { name: 'tie', chance: ties };
  if (sacrifices) return { name: 'sacrifice', card };

  const dangers = knowledge.deck.flatMap(({ id }) => {
    const chance = stands(field, 'me', id) ? chanceIn(otherwise, (each) => threatens(each, id)) : 0;
    const escapes = (): boolean =>
      chanceIn(after, (each) => !stands(each.field, 'me', id) || threatens(each, id)) <= SELDOM;
    return chance >= LIKELY && escapes() ? { saved: id, chance } : [];
  });
  const danger = dangers.sort((a, b) => b.chance - a.chance).at(0);
  if (danger) {
    const chance = best.type === 'attack' ? chanceIn(otherwise, (each) => threatens(each, danger.saved, best.to)) : 0;
    return chance >= LIKELY && wins >= LIKELY ? { name: 'threat', ...danger, chance } : { name: 'reply', ...danger };
  }

  if (best.type === 'call') {
    const shared = other.type === 'call' ? preyOf(otherwise[0].field, other.lane) : [];
    // What the call itself turns up is only a guess so far.
    const seen = field.them.flatMap(({ card, faceUp }) => (faceUp ? card.id : []));
    const target = preyOf(after[0].field, best.lane).find((prey) => seen.includes(prey) && !shared.includes(prey));
    if (target && chanceIn(after, (each) => threatens(each, card)) <= SELDOM) return { name: 'answer', card, target };
    return {
      name: other.type === 'attack' && Math.max(...attacks) <= SELDOM && after[0].next === 'them' ? 'stall' : 'compare',
    };
  }
  if (other.type === 'attack' && wins >= Math.max(LIKELY, otherWins + MARKED / 2)) {
    return { name: isSure(knowledge, field, best) ? 'sure' : 'likelier' };
  }
  if (wins === 1 && otherWins === 1) return { name: 'either' };
  const mustRisk = attacks.length === odds.size && Math.max(...attacks) <= 1 - LIKELY;
  return mustRisk && moverOf(other) !== card ? { name: 'spare', card } : { name: 'compare' };
}

/** What the lineup counters, or else the card that wins most in its lane. A lane that `other` shares is no reason. */
function lineupIdea(
  knowledge: BattleKnowledge,
  rows: readonly Row[],
  lineup: Lineup,
  other?: Lineup,
): BattleIdea | null {
  const { terms, hand } = knowledge;
  const me = [...cardsOf(knowledge, lineup), ...hand.filter(({ id }) => !lineup.includes(id))];
  const openings = startersUnder(terms).map((by) => ({
    by,
    worlds: rows.map(({ cards, chance }) => ({
      ...opening(placedField(terms, { me, them: [...cards, UNKNOWN, UNKNOWN] }), by),
      chance,
    })),
  }));
  const own = LANES.flatMap((lane, at) => (lineup[at] === other?.[at] ? [] : { lane, card: lineup[at] }));

  const [{ worlds }] = openings;
  const counters = legalAttacks(worlds[0].field, 'me').flatMap((attack) => {
    const card = own.find(({ lane }) => lane === attack.from)?.card;
    return [...Map.groupBy(worlds, ({ field }) => cardIn(field.them, attack.to).card.id)].flatMap(
      ([target, holding]) =>
        card && clashChance(holding[0].field, 'me', attack) === 1
          ? ({ name: 'counter', card, target, lane: attack.to, chance: chanceIn(holding, () => true) } as const)
          : [],
    );
  });
  const anchors = own.map(({ lane, card }) => {
    const chances = openings.flatMap(({ by, worlds }) =>
      legalAttacks(worlds[0].field, by)
        .filter(({ from, to }) => lane === (by === 'me' ? from : to))
        .map((attack) => chanceIn(worlds, ({ field }) => clashChance(field, by, attack)))
        .map((chance) => (by === 'me' ? chance : 1 - chance)),
    );
    return { name: 'anchor', card, chance: meanOf(chances) } as const;
  });
  const likeliest = <Idea extends { chance: number }>(ideas: Idea[], least: number): Idea | undefined =>
    ideas.filter(({ chance }) => chance >= least).sort((a, b) => b.chance - a.chance)[0];
  return likeliest(counters, OFTEN) ?? likeliest(anchors, LIKELY) ?? null;
}

export interface Explanation {
  readonly idea: BattleIdea;
  /** The choice that the idea is set against, and the same if it is the move that was played. */
  readonly other?: Weighed;
  readonly mistaken?: Weighed;
  readonly clashChances: readonly number[];
}

/** Why the first of the choices is the best. */
export function explain(
  knowledge: BattleKnowledge,
  choices: readonly Weighed[],
  rows: readonly Row[],
  played?: BattleMove,
): Explanation {
  const [best] = choices;
  const mistaken = choices.find(({ move, share }) => share < best.share && equal(move, played));
  const worse = choices.filter(({ share }) => share <= best.share - SLIGHT);
  const worlds =
    best.move.type === 'place'
      ? []
      : rows.map(({ cards, chance }) => ({
          field: fieldWith(knowledge, cards),
          next: 'me' as const,
          outcome: null,
          chance,
        }));
  const clashChances = choices.map(({ move }) =>
    move.type === 'attack' ? chanceIn(worlds, ({ field }) => clashChance(field, 'me', move)) : 0,
  );
  const odds = new Map(choices.map(({ move }, at) => [move, clashChances[at]]));
  // Without a mistake to answer, the reason is given against the most tempting move. A call tempts like a poor attack.
  const lure = ({ move }: Weighed): number => (move.type === 'call' ? SELDOM : odds.get(move)!);
  const other = mistaken ?? worse.toSorted((a, b) => lure(b) - lure(a)).at(0);

  function ideaOf(): BattleIdea {
    if (choices.length === 1) return { name: 'only' };
    if (!other) return { name: choices.at(-1)!.share === best.share ? 'same' : 'close' };
    if (!worse.includes(other)) return { name: 'compare' };
    if (best.move.type !== 'place') {
      return moveIdea(knowledge, worlds, odds, best.move as FieldMove, other.move as FieldMove);
    }
    if (best.share < HARD && !mistaken) return { name: 'hard' };
    const chance = meanOf(choices.map(({ share }) => share));
    const plainly: BattleIdea = mistaken ? { name: 'compare' } : { name: 'blind', chance };
    const theirs = mistaken?.move.type === 'place' ? mistaken.move.lineup : undefined;
    // Talents change the lanes as the cards enter, so a lane's clashes are no longer a plain fact.
    if (kitOf(knowledge.terms).traits.talents) return plainly;
    return lineupIdea(knowledge, rows, best.move.lineup, theirs) ?? plainly;
  }
  return { idea: ideaOf(), other, mistaken, clashChances };
}
