// How runs of the Gauntlet go, by the real rules, and what its combinations of charms add.
import { drawMove } from '@shared/battle/ai';
import { spar } from '@shared/battle/ai/search/sparring';
import type { PoolCard } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { RUN_CHARM_IDS, type CharmId } from '@shared/battle/effects/charms';
import { BUILDS } from '@shared/battle/gauntlet/builds';
import { dressed, grown } from '@shared/battle/gauntlet/deck';
import { closedCharms, KITS } from '@shared/battle/gauntlet/kits';
import { KIT_IDS, RANKS, type Rank } from '@shared/battle/gauntlet/limits';
import type { MoveInBattle } from '@shared/battle/gauntlet/model';
import { bestFit } from '@shared/battle/gauntlet/road';
import { runRules, runSetup } from '@shared/battle/gauntlet/rules';
import { isCleared, recordOf, type RunTable } from '@shared/battle/gauntlet/table';
import { plainRunMove, playRun } from '@shared/battle/gauntlet/testing/runs';
import { Random, seedFromText } from '@shared/core/random';
import type { Level } from '@shared/core/terms';
import { brief, estimateOf, meanOf, percentile, range, report, runParts, scaled } from './support/measure';
import type { Figure } from './support/measure';
import { thoughtfulPick } from './support/picks';

const RUNS = scaled(600);
/** Of the app's, for `hard` and `master` on either side. */
const EFFORT = 0.25;
const PICKERS = { Random: plainRunMove, Thoughtful: thoughtfulPick };
const RULES = runSetup(1, KIT_IDS[0]).plan.everyTable;

interface Run {
  /** When its draft is over. */
  readonly start: RunTable;
  readonly end: RunTable;
}

/** The kits take turns. */
function play(picks: keyof typeof PICKERS, level: Level, rank: Rank, count = RUNS, closed: CharmId[] = []): Run[] {
  return range(count).map((run) => {
    const setup = runSetup(rank, KIT_IDS[run % KIT_IDS.length], closed);
    const { tables } = playRun(setup, seedFromText(`gauntlet run ${run}`), (table, side, random) => {
      const known = runRules.knowledge(table, side);
      if (!known) return PICKERS[picks](runRules.view(table, side, false), random);
      return drawMove(known.battle, side === 'me' ? level : known.level, random, EFFORT) as MoveInBattle;
    });
    return { start: tables.find(({ phase }) => phase === 'road')!, end: tables[tables.length - 1] };
  });
}

function cleared(name: string, runs: readonly Run[]): Figure {
  return {
    name,
    ...estimateOf(runs.map(({ end }) => Number(isCleared(end)))),
    beside: `${runs.length} runs of ${brief(meanOf(runs.map(({ end }) => end.bouts.length)))} battles`,
  };
}

function againstItsStart({ start, end }: Run): number {
  const terms = { rules: RULES, charms: { me: end.charms, them: start.charms } };
  return spar({ me: dressed(end), them: dressed(start) }, terms, 100);
}

function runs(): void {
  // Twice as many, since each kit has a sixth of them.
  const careful = play('Thoughtful', 'normal', 1, 2 * RUNS);
  const won = careful.filter(({ end }) => isCleared(end));
  const rate = won.length / careful.length;
  const kitOf = ({ end }: Run): string | undefined => end.setup.plan.kit?.id;
  const heldBy = (charm: CharmId): number[] =>
    won.map(({ end }) => Number(end.charms.includes(charm) && end.setup.plan.kit?.charm !== charm));
  const commonest = bestFit(RUN_CHARM_IDS, (charm) => -meanOf(heldBy(charm)));
  const firstAct = careful.map(({ end }) => Number(recordOf(end).champions === 0));
  report(`Runs, at ${EFFORT} of the app's effort`, [
    { ...cleared('Thoughtful picks, normal play: rank 1 cleared', careful), least: 0.45, most: 0.6 },
    { ...cleared('Random picks, the same play', play('Random', 'normal', 1)), most: rate / 3 },
    { name: 'Thoughtful picks, normal play: ended in the first act', ...estimateOf(firstAct), most: 0.05 },
    {
      ...cleared('Thoughtful picks, hard play: rank 5 cleared', play('Thoughtful', 'hard', 5)),
      least: 0.1,
      most: 0.25,
    },
    { name: 'A cleared run against its start, median', value: percentile(won.map(againstItsStart), 50), least: 0.9 },
    ...KIT_IDS.map((kit) => ({
      ...cleared(
        `The ${kit} kit`,
        careful.filter((run) => kitOf(run) === kit),
      ),
      least: rate - 0.12,
      most: rate + 0.12,
    })),
    { name: 'The commonest charm in cleared runs', ...estimateOf(heldBy(commonest)), most: 0.4, beside: commonest },
  ]);
}

/** Whether each rank is harder than the last, and how a player fares who has opened nothing. */
function ranks(): void {
  const climb = RANKS.map((rank) =>
    cleared(`Thoughtful picks, hard play: rank ${rank}`, play('Thoughtful', 'hard', rank)),
  );
  report(`Cleared, at ${EFFORT} of the app's effort`, [
    cleared('Thoughtful picks, normal play, no charm opened', play('Thoughtful', 'normal', 1, RUNS, closedCharms([]))),
    ...climb.map((figure, at) => ({ ...figure, most: climb[at - 1]?.value })),
  ]);
}

const MATCH_UPS = scaled(300);
const BATTLES = 30;

/**
 * Each charm alone and both together, with the same decks: a kit's four cards and three others, against seven of the
 * upper tiers. The rival has a boost that makes it an even match with the stronger charm alone, since against a far
 * stronger one any two gains would add up to more.
 */
function gainTogether(name: string, pair: readonly CharmId[]): Figure {
  const random = new Random(seedFromText(`combination ${name}`));
  const own = Object.values(KITS).filter(({ charm }) => pair.includes(charm));
  const drawn = (count: number, among: readonly PoolCard[]): PoolCard[] => random.shuffled(among).slice(0, count);
  const matchUps = range(MATCH_UPS).map(() => {
    const kit = random.pick(own.length > 0 ? own : Object.values(KITS)).cards.map(cardById);
    const others = FULL_DECK.filter((card) => !kit.includes(card));
    return { deck: [...kit, ...drawn(3, others)], theirs: drawn(7, FULL_DECK) };
  });
  const shares = (charms: readonly CharmId[], boost: number, count = MATCH_UPS): number[] =>
    matchUps.slice(0, count).map(({ deck, theirs }, at) => {
      const decks = { me: dressed({ deck, charms, coins: 0 }), them: theirs.map((card) => grown(card, boost)) };
      return spar(
        decks,
        { rules: RULES, charms: { me: charms, them: [] } },
        BATTLES,
        new Random(seedFromText(`${at}`)),
      );
    });
  const stronger = (boost: number): number => Math.max(...pair.map((charm) => meanOf(shares([charm], boost, 30))));
  const boost = bestFit([0, 1, 2], (each) => Math.abs(stronger(each) - 0.5));
  const [none, first, second, both] = [[], [pair[0]], [pair[1]], pair].map((charms) => shares(charms, boost));
  return {
    name: `${name}: ${pair.join(' and ')}`,
    ...estimateOf(both.map((share, at) => share - first[at] - second[at] + none[at])),
    beside: [none, first, second, both].map((each) => meanOf(each).toFixed(2)).join(', '),
  };
}

function combinations(): void {
  const gains = Object.entries(BUILDS).map(([name, pair]) => gainTogether(name, pair));
  const proven = gains.filter(({ value, margin = 0 }) => value > margin).length;
  report('What two charms add together beyond their sum. Beside: the share with neither, each and both', [
    ...gains,
    { name: 'Beyond sampling error', value: proven, least: 8 },
  ]);
}

await runParts({ runs, combinations, ranks }, ['runs', 'combinations']);
