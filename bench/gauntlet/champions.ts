import { drawMove } from '@shared/battle/ai';
import { cardAmong } from '@shared/battle/gauntlet/deck';
import { STEPS } from '@shared/battle/gauntlet/model';
import { seedFromText } from '@shared/core/seed';
import type { Level } from '@shared/core/terms';
import { playBattle, type Player } from '../ladder/battles';
import { estimateOf, formatEstimate, printTable } from '../report';
import { playRow } from './runs';

const RANK = 1;
const RUNS = 500;
const DEALS = 4;

const playerAt =
  (level: Level): Player =>
  (knowledge, random) =>
    drawMove(knowledge, level, random);

/** Each thoughtful run that gets so far meets both of its champions, so that no choice of table flatters one. */
export function championsTable(): void {
  const meetings = Array.from({ length: RUNS }, (_, run) => {
    const { tables } = playRow({ picks: 'Thoughtful', play: 'hard', rank: RANK }, `champions ${run}`);
    const arrived = tables.find(({ phase, step }) => phase === 'road' && step === STEPS - 1);
    return (arrived?.road[STEPS - 1] ?? []).map(({ rivalId, level, deck, rules, charms }) => {
      const decks = { me: arrived!.deck, them: deck.map((id) => cardAmong(arrived!.setup.pool, id)) };
      const terms = { rules, charms: { me: arrived!.charms, them: charms } };
      const shares = Array.from({ length: DEALS }, (_, deal) =>
        playBattle(
          decks,
          { me: playerAt('hard'), them: playerAt(level) },
          seedFromText(`champions ${run} ${deal}`),
          terms,
        ),
      );
      return { rivalId, share: estimateOf(shares).mean };
    });
  });
  console.log(
    `The share that thoughtful picks and hard play take from each champion of rank ${RANK}, with 95% confidence intervals\n`,
  );
  printTable(
    ['Champion', 'Runs', 'Share'],
    [...Map.groupBy(meetings.flat(), ({ rivalId }) => rivalId)]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([rivalId, met]) => [rivalId, met.length, formatEstimate(estimateOf(met.map(({ share }) => share)), 2)]),
  );
}
