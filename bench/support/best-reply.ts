import { attackMix, lineupMix } from '@shared/battle/ai';
import { HAND_SIZE, LANES, type Card, type Triple } from '@shared/battle/content/card';
import { contest } from '@shared/battle/rules/clash';
import { fieldAfter, fieldOutcome, legalAttacks, mapTriple, rowOf, type Field } from '@shared/battle/rules/field';
import type { Attack, BattleKnowledge, SeenClash } from '@shared/battle/rules/model';
import { otherSide, SHARE, SIDES, type Level, type Side } from '@shared/core/terms';

type Cards = Triple<Card>;
const WINNERS = ['attacker', 'defender'] as const;

/** A lineup of the level's, with the chance that it places it and attacks as it has. */
interface Held {
  readonly cards: Cards;
  readonly chance: number;
}

/** A lineup of the rival's, with its place among them all. */
interface Reply {
  readonly cards: Cards;
  readonly place: number;
}

/** What the rules allow while certain cards stand, whichever they are. */
interface Turn {
  readonly by: Side;
  /** The level's, once the battle is over. */
  readonly share: number | null;
  readonly options: readonly Option[];
  /** Nobody has a choice from here on. */
  readonly forced: boolean;
}

interface Option {
  readonly attack: Attack;
  readonly lanes: Record<Side, number>;
  /** In the order of `WINNERS`. */
  readonly after: readonly Turn[];
}

function turnOf(field: Field, by: Side): Turn {
  const outcome = fieldOutcome(field);
  const options = (outcome ? [] : legalAttacks(field, by)).map((attack): Option => {
    const [me, them] = (by === 'me' ? [attack.from, attack.to] : [attack.to, attack.from]).map((lane) =>
      LANES.indexOf(lane),
    );
    const after = WINNERS.map((winner) =>
      turnOf(fieldAfter(field, { by, ...attack, attacker: '', defender: '', winner }), otherSide(by)),
    );
    return { attack, lanes: { me, them }, after };
  });
  const forced = options.length <= 1 && options.every(({ after }) => after.every((turn) => turn.forced));
  return { by, share: outcome && SHARE[outcome], options, forced };
}

function forcedShare({ by, share, options }: Turn, mine: Cards, theirs: Cards): number {
  if (share !== null) return share;
  const { attack, lanes, after } = options[0];
  const wins = attackerChance(by, mine[lanes.me], theirs[lanes.them], attack);
  return wins * forcedShare(after[0], mine, theirs) + (1 - wins) * forcedShare(after[1], mine, theirs);
}

function attackerChance(by: Side, mine: Card, theirs: Card, attack: Attack): number {
  return (by === 'me' ? contest(mine, theirs, attack) : contest(theirs, mine, attack)).chance;
}

function handsOf(deck: readonly Card[], size = HAND_SIZE): Card[][] {
  if (size === 0) return [[]];
  return deck.flatMap((card, at) => handsOf(deck.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

function lineupsOf(cards: readonly Card[]): Cards[] {
  return cards
    .flatMap((left) => cards.flatMap((center) => cards.map((right): Cards => [left, center, right])))
    .filter((lineup) => new Set(lineup).size === lineup.length);
}

const knownGroups = new WeakMap<readonly unknown[], unknown[][][]>();

/** By the card in one lane. The same list is split again and again, so its groups are kept. */
function groupsOf<T extends { readonly cards: Cards }>(lineups: readonly T[], lane: number): T[][] {
  if (lineups.length === 1) return [lineups as T[]];
  const byLane = knownGroups.get(lineups) ?? [];
  knownGroups.set(lineups, byLane);
  return (byLane[lane] ??= [...Map.groupBy(lineups, ({ cards }) => cards[lane]).values()]) as T[][];
}

/**
 * What a level keeps against a rival who knows its whole strategy but not its cards or its dice.
 * It asks the level as the app does and plays by the real rules, so it shares no code with the solver.
 */
class BestReply {
  private readonly replies: readonly Reply[];
  /** By the number of clashes so far: room for what one attack leaves the level, and for the least of those. */
  private readonly desks: { left: Float64Array; least: Float64Array }[] = [];

  constructor(
    private readonly level: Level,
    private readonly effort: number,
    private readonly known: BattleKnowledge,
  ) {
    this.replies = lineupsOf(known.theirDeck).map((cards, place) => ({ cards, place }));
  }

  share(): number {
    const held = this.placed();
    const field = { me: rowOf(held[0].cards), them: rowOf(this.replies[0].cards) };
    const shares = new Float64Array(this.replies.length);
    for (const by of SIDES) this.add(turnOf(field, by), [], held, this.replies, 1 / SIDES.length, shares);
    const hands = handsOf(this.known.theirDeck);
    const worstOf = (hand: readonly Card[]): number =>
      Math.min(
        ...this.replies.map(({ cards, place }) => (cards.every((card) => hand.includes(card)) ? shares[place] : 1)),
      );
    return hands.reduce((sum, hand) => sum + worstOf(hand), 0) / hands.length;
  }

  private placed(): Held[] {
    const { deck } = this.known;
    const hands = handsOf(deck);
    const mixes = hands.flatMap((hand) => lineupMix({ ...this.known, task: 'place', hand }, this.level, this.effort));
    const byLineup = Map.groupBy(mixes, ({ cards }) => cards.join());
    return lineupsOf(deck).flatMap((cards) => {
      const mix = byLineup.get(cards.map(({ id }) => id).join());
      return mix ? [{ cards, chance: mix.reduce((sum, { chance }) => sum + chance, 0) / hands.length }] : [];
    });
  }

  /** Adds the level's share against each reply to `out`. `luck` is the chance that the coin and the dice lead here. */
  private add(
    turn: Turn,
    past: readonly SeenClash[],
    held: readonly Held[],
    replies: readonly Reply[],
    luck: number,
    out: Float64Array,
  ): void {
    const { by, options } = turn;
    if (turn.forced) {
      for (const reply of replies) {
        for (const { cards, chance } of held) out[reply.place] += luck * chance * forcedShare(turn, cards, reply.cards);
      }
    } else if (options.length === 1) {
      this.addAfter(by, options[0], past, held, replies, luck, out);
    } else if (by === 'them') {
      const size = this.replies.length;
      const { left, least } = (this.desks[past.length] ??= {
        left: new Float64Array(size),
        least: new Float64Array(size),
      });
      for (const { place } of replies) least[place] = Infinity;
      for (const option of options) {
        for (const { place } of replies) left[place] = 0;
        this.addAfter(by, option, past, held, replies, luck, left);
        for (const { place } of replies) least[place] = Math.min(least[place], left[place]);
      }
      for (const { place } of replies) out[place] += least[place];
    } else {
      const { deck, theirDeck, hand } = this.known;
      const mixes = held.map(({ cards }) => {
        const lineup = mapTriple(cards, ({ id }) => id);
        return attackMix({ task: 'attack', deck, theirDeck, hand, lineup, clashes: past }, this.level, this.effort);
      });
      for (const option of options) {
        const attacking: Held[] = [];
        held.forEach(({ cards, chance }, at) => {
          const made = mixes[at].find(({ from, to }) => from === option.attack.from && to === option.attack.to);
          if (made) attacking.push({ cards, chance: chance * made.chance });
        });
        if (attacking.length > 0) this.addAfter(by, option, past, attacking, replies, luck, out);
      }
    }
  }

  private addAfter(
    by: Side,
    { attack, lanes, after }: Option,
    past: readonly SeenClash[],
    held: readonly Held[],
    replies: readonly Reply[],
    luck: number,
    out: Float64Array,
  ): void {
    for (const holding of groupsOf(held, lanes.me)) {
      for (const showing of groupsOf(replies, lanes.them)) {
        const [mine, theirs] = [holding[0].cards[lanes.me], showing[0].cards[lanes.them]];
        const [attacker, defender] = by === 'me' ? [mine.id, theirs.id] : [theirs.id, mine.id];
        const wins = attackerChance(by, mine, theirs, attack);
        WINNERS.forEach((winner, at) => {
          const chance = winner === 'attacker' ? wins : 1 - wins;
          if (chance === 0) return;
          const clash = { by, from: attack.from, to: attack.to, attacker, defender, winner };
          this.add(after[at], [...past, clash], holding, showing, luck * chance, out);
        });
      }
    }
  }
}

/** The share that a level is sure of with `deck`. For an equilibrium, the two decks' sure shares add up to 1. */
export function sureShare(level: Level, deck: readonly Card[], theirDeck: readonly Card[], effort = 1): number {
  return new BestReply(level, effort, { task: null, deck, theirDeck, hand: [], lineup: null, clashes: [] }).share();
}
