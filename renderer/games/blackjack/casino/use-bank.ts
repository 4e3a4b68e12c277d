import { watch } from 'vue';
import { call } from '@renderer/state/client';
import { usePlayerReply, type Reply } from '@renderer/state/use-reply';
import type { BankReport } from '@shared/blackjack/casino/bank';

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
