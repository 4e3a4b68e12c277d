import { computed, watch, type ComputedRef } from 'vue';
import { useKept } from '@renderer/ui/trail';
import { firstToShow, isError } from '@shared/coach/grades';
import type { Review, ReviewedMove, ReviewedRound } from '@shared/contract/play';

interface Cursor {
  /** The round's index in the whole game. */
  readonly index: ComputedRef<number>;
  readonly round: ComputedRef<ReviewedRound>;
  /** Undefined in a round that held no choice. */
  readonly move: ComputedRef<ReviewedMove | undefined>;
  /** The steps of the moves before and after, and of the next error, which goes round. */
  readonly nearby: ComputedRef<Record<'previous' | 'next' | 'error', number | undefined>>;
  readonly chooseRound: (index: number) => void;
  readonly chooseStep: (step: number | undefined) => void;
}

/** What the link to a review named. */
export interface Wanted {
  readonly round?: number | 'last';
  readonly step?: number;
}

/** The chosen move of a page of a review. It starts where it is wanted, or else at the worst error. */
export function useReviewCursor(review: () => Review, start: Wanted): Cursor {
  /** The first round of the page that the cursor is on. */
  const from = useKept<number | null>('from', null);
  const at = useKept('round', 0);
  const step = useKept<number | undefined>('step', undefined);
  const moves = computed(() => review().rounds.flatMap((round) => round.moves));
  const round = computed(() => review().rounds[at.value]);

  function chooseStep(wanted: number | undefined): void {
    const found = review().rounds.findIndex((each) => each.moves.some((move) => move.step === wanted));
    if (found < 0) return;
    at.value = found;
    step.value = wanted;
  }

  function chooseRound(index: number): void {
    at.value = index - review().from;
    step.value = firstToShow(round.value.moves)?.step;
  }

  watch(
    review,
    (page) => {
      if (page.from === from.value) return;
      from.value = page.from;
      const named = page.rounds.findIndex((_, place) => page.from + place === start.round);
      chooseRound(page.from + Math.max(0, named));
      if (named < 0) chooseStep(firstToShow(moves.value)?.step);
      chooseStep(start.step);
    },
    { immediate: true },
  );

  const nearby = computed(() => {
    const passed = review()
      .rounds.slice(0, at.value)
      .flatMap((each) => each.moves);
    const here = step.value ?? (passed.at(-1)?.step ?? 0) + 0.5;
    const earlier = moves.value.filter((move) => move.step < here);
    const later = moves.value.filter((move) => move.step > here);
    return {
      previous: earlier.at(-1)?.step,
      next: later.at(0)?.step,
      error: [...later, ...earlier].find(isError)?.step,
    };
  });

  return {
    index: computed(() => review().from + at.value),
    round,
    move: computed(() => round.value.moves.find((move) => move.step === step.value)),
    nearby,
    chooseRound,
    chooseStep,
  };
}
