import { watch } from 'vue';
import { formatNumber, t } from '@renderer/i18n';
import { call } from '@renderer/state/client';
import { usePlayerReply, type Reply } from '@renderer/state/use-reply';
import { counts, type Figure } from '@renderer/ui/figures/figure';
import type { BankReport } from '@shared/blackjack/casino/bank';

const AXIS_STEP = 50;

/** The bank if every round had earned just what was expected of it. A refill lifts it as it does the real one. */
export function expectedBanks(trail: BankReport['trail']): number[] {
  let luck = 0;
  return trail.map(({ bank, net, expected }) => bank - (luck += net - (expected ?? net)));
}

/** The expected line waits until every round has been weighed. */
export function bankFigure(trail: BankReport['trail']): Figure {
  const start = trail[0].bank - trail[0].net;
  const series = [counts('casino.bank.real', [start, ...trail.map(({ bank }) => bank)], 'steps', '--accent')];
  if (trail.every(({ expected }) => expected !== null))
    series.push(counts('casino.bank.expected', [start, ...expectedBanks(trail)], 'line', '--info'));
  const lowest = Math.min(...series.flatMap(({ values }) => values));
  return {
    title: t('casino.bank.chart'),
    layout: 'timeline',
    heading: t('casino.bank.afterHand'),
    labels: [trail[0].number - 1, ...trail.map(({ number }) => number)].map((number) => formatNumber(number)),
    series,
    min: lowest < AXIS_STEP && lowest >= 0 ? 0 : AXIS_STEP * (Math.ceil(lowest / AXIS_STEP) - 1),
  };
}

/** The bank at once, and then again each time that the coach has weighed a few more of its rounds. */
export function useBank(): Reply<BankReport> {
  const reply = usePlayerReply(() => call('casino.bank'));
  watch(reply.value, async (report, _, onCleanup) => {
    if (!report?.trail.some(({ expected }) => expected === null)) return;
    let isWanted = true;
    onCleanup(() => (isWanted = false));
    const weighed = await call('casino.weigh');
    if (!isWanted) return;
    reply.value.value = weighed.ok ? weighed.value : null;
    reply.problem.value = weighed.ok ? null : weighed.refusal;
  });
  return reply;
}
