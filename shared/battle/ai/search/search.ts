import { Random, seedFromText } from '../../../core/random';
import { SHARE } from '../../../core/terms';
import { FIRST_CALL, type Fight, type Play, type Team, type Unit } from '../../rules/fight';
import type { Habit, MatchUp } from './glance';

export const X = ((globalThis as any).X ??= {
  c: 0.7,
  whim: 0.5,
  open: 6,
  temp: 0.5,
  res: 0,
  burn: 0.4,
  fpu: 0,
  peek: 0,
}) as Record<string, number>;

/**
 * One search for every level that looks ahead, and for the coach. It plays battles to their end by the real rules, each
 * on another guess at the hidden cards, and each side learns which moves do well from what it can see. Shares are mine.
 */

/** Every battle with the same number reads the same draws, so that moves are compared under the same luck. */
const LUCK_MASK = 2 ** 14 - 1;
const STRIDE = { battle: 157, turn: 23 };
let luck: Float64Array | undefined;

function drawLuck(): Float64Array {
  const random = new Random(seedFromText('playouts'));
  return Float64Array.from({ length: LUCK_MASK + 1 }, () => random.fraction());
}

/** What one side has learnt about a position, by the place of each move among its plays. */
interface Node {
  visits: number;
  total: number;
  readonly priors: number[];
  readonly tries: number[];
  readonly totals: number[];
}

function wordOf({ place, faceUp, destroyed, called, blooded, marks, spent, kit }: Unit, isKnown: boolean): number {
  let word = marks;
  for (let at = 0; at < spent.length; at++) word += ((1 + kit.sources.indexOf(spent[at])) ** 3) << 6;
  return (
    (word << 14) ^
    ((isKnown || faceUp ? place + 1 : 0) << 4) ^
    (+faceUp | (+destroyed << 1) | (+called << 2) | (+blooded << 3))
  );
}

/** Of all that the mover can see, in 52 bits. */
function keyOf({ me, them, mover }: Fight, all = false): number {
  let high = mover === me ? 1 : 2;
  let low = 0;
  for (let team = me; ; team = them) {
    for (let spot = 0; spot < team.row.length + team.reserve.length; spot++) {
      const word = wordOf(team.at(spot), all || (team === mover && (spot < 3 || team === me || X.res > 0)));
      high = Math.imul(high ^ word, 0x9e3779b1);
      high ^= high >>> 15;
      low = Math.imul(low + word + spot, 0x85ebca6b);
      low ^= low >>> 13;
    }
    if (team === them) return (high >>> 0) * 2 ** 20 + (low >>> 12);
  }
}

function hides({ row, reserve }: Team): boolean {
  return row.some(({ faceUp, destroyed }) => !faceUp && !destroyed) || reserve.some(({ faceUp }) => !faceUp);
}

export const isOpen = ({ me, them }: Fight): boolean => !hides(me) && !hides(them);

export class Search {
  /** The moves that it has made. Effort is counted in these, so that every computer finds the same. */
  work = 0;
  private readonly nodes = new Map<number, Node>();
  private readonly solved = new Map<number, number>();
  private readonly luck = (luck ??= drawLuck());

  /** With a `habit` the rival keeps to that. Without, it learns as I do. */
  constructor(
    private readonly matchUp: MatchUp,
    private readonly habit?: Habit,
  ) {}

  private appeals(fight: Fight): number[] {
    return fight.plays.map((play) => this.matchUp.appeal(fight, play));
  }

  /** The exact share where nothing is hidden. NaN if that takes more than `most` work in all. */
  solve(fight: Fight, most = Infinity): number {
    const { plays, mover, me } = fight;
    if (plays.length === 0) return SHARE[fight.outcome()];
    const key = keyOf(fight, true);
    let share = this.solved.get(key);
    if (share !== undefined) return share;
    if (this.work > most) return NaN;
    if (mover !== me && this.habit) {
      const chances = this.habit.playChances(fight, this.appeals(fight));
      share = plays.reduce(
        (sum, play, at) => (chances[at] ? sum + chances[at] * this.solveAfter(fight, play, most) : sum),
        0,
      );
    } else {
      const [ideal, better] = mover === me ? [SHARE.win, Math.max] : [SHARE.loss, Math.min];
      share = SHARE.win - ideal;
      // Sure wins come first, since they are the likeliest to end the search of a turn.
      const sure = plays.filter((play) => play < FIRST_CALL && fight.chance(play) === 1);
      for (const play of new Set([...sure, ...plays])) {
        share = better(share, this.solveAfter(fight, play, most));
        if (share === ideal) break;
      }
    }
    if (!Number.isNaN(share)) this.solved.set(key, share);
    return share;
  }

  solveAfter(fight: Fight, play: Play, most = Infinity): number {
    const chance = play < FIRST_CALL ? fight.chance(play) : 1;
    const after = (won: boolean): number => {
      const next = fight.copy();
      next.make(play, won);
      this.work++;
      return this.solve(next, most);
    };
    return (chance > 0 ? chance * after(true) : 0) + (chance < 1 ? (1 - chance) * after(false) : 0);
  }

  /** Mostly the move that appeals most. Without some whim, battles would count on one fixed reply. */
  private whimsical(fight: Fight, draw: number): number {
    let [chosen, most] = [0, -1];
    for (let at = 0; at < fight.plays.length; at++) {
      const appeal = this.matchUp.appeal(fight, fight.plays[at]) + X.whim * this.luck[(draw + at) & LUCK_MASK];
      if (appeal > most) [chosen, most] = [at, appeal];
    }
    return chosen;
  }

  private habitual(fight: Fight, draw: number): number {
    let left = this.luck[draw & LUCK_MASK];
    const chances = this.habit!.playChances(fight, this.appeals(fight));
    const at = chances.findIndex((chance) => (left -= chance) < 0);
    return at < 0 ? chances.indexOf(Math.max(...chances)) : at;
  }

  private nodeFor(fight: Fight): Node {
    const likings = this.appeals(fight).map((appeal) => X.temp + appeal * appeal);
    const total = likings.reduce((sum, liking) => sum + liking);
    const zeros = likings.map(() => 0);
    return { visits: 0, total: 0, priors: likings.map((liking) => liking / total), tries: zeros, totals: [...zeros] };
  }

  /** The move that has done best, or one that looks good and has had few tries. */
  private promising({ visits, total, priors, tries, totals }: Node, curiosity: number): number {
    const usual = total / visits + X.fpu;
    const pull = curiosity * Math.sqrt(visits);
    let [chosen, most] = [0, -1];
    for (let at = 0; at < priors.length; at++) {
      const promise = (totals[at] + usual + pull * priors[at]) / (tries[at] + 1);
      if (promise > most) [chosen, most] = [at, promise];
    }
    return chosen;
  }

  /** Plays one battle out, in place. With some `curiosity` both sides learn from it, one new position further. */
  play(fight: Fight, number: number, opening?: Play, curiosity = 0): number {
    const path: { node: Node; at: number; isMine: boolean }[] = [];
    let learns = curiosity > 0;
    let draw = number * STRIDE.battle;
    for (let play = opening; ; play = undefined, draw += STRIDE.turn) {
      const { plays, mover, me, them } = fight;
      if (play === undefined) {
        if (
          plays.length === 0 ||
          (!learns && me.left + them.left <= X.peek) ||
          (me.left + them.left <= X.open && isOpen(fight))
        )
          break;
        if (plays.length === 1) play = plays[0];
        else if (mover === them && this.habit) play = plays[this.habitual(fight, draw + 1)];
        else if (!learns) play = plays[this.whimsical(fight, draw + 1)];
        else {
          const key = keyOf(fight);
          let node = this.nodes.get(key);
          learns = node !== undefined;
          const at = node?.visits ? this.promising(node, curiosity) : this.whimsical(fight, draw + 1);
          if (!node) this.nodes.set(key, (node = this.nodeFor(fight)));
          path.push({ node, at, isMine: mover === me });
          play = plays[at];
        }
      }
      fight.make(play, play < FIRST_CALL && this.luck[draw & LUCK_MASK] < fight.chance(play));
      this.work++;
    }
    const share = this.solve(fight);
    for (const { node, at, isMine } of path) {
      const earned = isMine ? share : SHARE.win - share;
      node.visits++;
      node.tries[at]++;
      node.total += earned;
      node.totals[at] += earned;
    }
    return share;
  }

  /**
   * The share after each of some choices, from about so much `work`. `battle` plays one with that choice. Early battles
   * are for learning and count little. With a `margin`, a choice that falls so far behind gets no more of the work.
   */
  compare(
    count: number,
    work: number,
    battle: (choice: number, number: number) => number,
    margin = Infinity,
  ): number[] {
    const [totals, weights] = [0, 0].map(() => Array<number>(count).fill(0));
    let shares = totals;
    for (let [number, end] = [0, this.work + work]; number === 0 || this.work < end; number++) {
      const floor = Math.max(...shares) - margin / Math.sqrt(number);
      shares = shares.map((share, choice) => {
        if (number > 8 && share < floor) return share;
        const weight = number + X.burn * 100;
        totals[choice] += weight * battle(choice, number);
        return totals[choice] / (weights[choice] += weight);
      });
    }
    return shares;
  }

  /** What the mover would most likely do, by all that has been learnt. */
  favourite(fight: Fight): Play {
    const { plays, mover, me, them } = fight;
    const appeals = this.appeals(fight);
    const tries = this.nodes.get(keyOf(fight))?.tries;
    let scores = appeals.map((appeal, at) => (tries?.[at] ?? 0) + appeal / 2);
    if (mover === them && this.habit) scores = this.habit.playChances(fight, appeals);
    else if (isOpen(fight) && (me.left + them.left <= X.open || this.solved.has(keyOf(fight, true)))) {
      scores = plays.map((play, at) => (mover === me ? 1 : -1) * this.solveAfter(fight, play) + appeals[at] * 1e-6);
    }
    return plays[scores.indexOf(Math.max(...scores))];
  }
}
