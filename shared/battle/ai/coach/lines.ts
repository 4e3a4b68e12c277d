import { outcomeOfLead, SHARE } from '../../../core/terms';
import type { Card } from '../../content/card';
import { contest, settle } from '../../rules/clash';
import type { BattleLine } from '../../rules/insight';
import type { BattleMove, Clash } from '../../rules/model';
import type { Step } from '../classic/model/position';
import { ME, otherSeat, type Pair } from '../classic/model/stage';
import { commonest, type Course, type Future } from './futures';
import type { Idea } from './ideas';

/** With the same cards and coin, an example is at least this likely beside the likeliest future. */
const PLAUSIBLE = 0.4;
/** Where dice decide: a roll that the attacker wins, and one that it loses. */
const ROLLS = { won: [5, 3], lost: [2, 4] } as const;

function dealOf({ theirs, steps }: Course): string {
  return `${theirs.join()} ${steps[0].move.by}`;
}

/** By deal, the likeliest first. */
function plausibleOf<C extends Course>(futures: readonly C[]): Map<string, C[]> {
  const deals = Map.groupBy(
    futures.toSorted((a, b) => b.chance - a.chance),
    dealOf,
  );
  return new Map(
    [...deals].map(([deal, all]) => [deal, all.filter(({ chance }) => chance >= PLAUSIBLE * all[0].chance)]),
  );
}

function likeliestEnding(futures: readonly Course[]): number {
  return commonest(futures, ({ share }) => share)[0].share;
}

/**
 * One future of the best choice and one of the other, against the same cards. It is the likeliest pair that shows the
 * idea and the difference between the two, or as much of that as any pair does.
 */
export function examplesOf<C extends Course>(idea: Idea<C>, best: readonly C[], other: readonly C[]): [C, C?] {
  const others = plausibleOf(other);
  const ending = likeliestEnding(best);
  const pairs = [...plausibleOf(best)].flatMap(([deal, futures]) =>
    futures.flatMap((future) => (others.get(deal) ?? [undefined]).map((beside): [C, C?] => [future, beside])),
  );
  const wishes: ((pair: [C, C?]) => boolean)[] = [
    ([future, beside]) => !beside || future.share >= beside.share,
    ([future]) => idea.shownBy?.(future) ?? true,
    ([future, beside]) => !beside || future.share > beside.share,
    ([future]) => future.share === ending,
  ];
  const fitting = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), pairs);
  const chanceOf = ([future, beside]: [C, C?]): number => future.chance * (beside?.chance ?? 1);
  return fitting.reduce((most, pair) => (chanceOf(pair) > chanceOf(most) ? pair : most));
}

function clashOf(decks: Pair<readonly Card[]>, { move: { by, attack }, cards, winner }: Step): Clash {
  const [attacker, defender] = [by, otherSeat(by)].map((seat) => decks[seat][cards[seat]]);
  const settled = settle(contest(attacker, defender, attack), () => (winner === by ? ROLLS.won : ROLLS.lost));
  return { by: by === ME ? 'me' : 'them', ...attack, attacker: attacker.id, defender: defender.id, ...settled };
}

export function endingOf(example: Course, futures: readonly Course[]): Pick<BattleLine, 'outcome' | 'usual'> {
  return { outcome: outcomeOfLead(example.share - SHARE.tie), usual: example.share === likeliestEnding(futures) };
}

export function lineOf(
  decks: Pair<readonly Card[]>,
  move: BattleMove,
  example: Future,
  futures: readonly Future[],
): BattleLine {
  return {
    move,
    clashes: example.steps.map((step) => clashOf(decks, step)),
    ...endingOf(example, futures),
  };
}
