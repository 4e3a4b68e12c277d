import { computed, type ComputedRef, type Ref } from 'vue';
import { t } from '@renderer/i18n';
import type { BoardProps } from '@renderer/play/presenter';
import { usePending } from '@renderer/play/use-pending';
import { tAt } from '@renderer/play/words';
import type { Side } from '@shared/core/terms';
import { PLACES, type Scoring } from '@shared/yahtzee/model';
import { otherPlaces } from '@shared/yahtzee/scoring';

const DICE_AT_REST = [1, 2, 3, 4, 5];

interface Board {
  /** Whose turn is drawn: still the scorer's while a score is written in. */
  readonly side: ComputedRef<Side | null>;
  readonly dice: ComputedRef<readonly number[]>;
  readonly rolling: ComputedRef<readonly number[]>;
  /** Between turns, the dice that did not count. */
  readonly dimmed: ComputedRef<readonly number[]>;
  /** The player's pending choice, which starts as the dice kept last. */
  readonly kept: Ref<readonly number[]>;
  readonly choosable: ComputedRef<boolean>;
  /** Null while the dice tumble, so that nothing gives the roll away. */
  readonly prospect: ComputedRef<Scoring | null>;
  readonly plaque: ComputedRef<{ caption: string; scoring: Scoring | null }>;
  /** Changes with every move, but not when the same moment is sent again. */
  readonly moment: ComputedRef<string>;
}

export function useBoard(props: Readonly<BoardProps<'yahtzee'>>, keep: (places: readonly number[]) => void): Board {
  const moment = computed(() => {
    const { round, toMove, rerolls, dice, kept } = props.view;
    return [round, toMove, rerolls, dice, kept].join('/');
  });
  const kept = usePending<readonly number[]>({
    saved: () => (props.pending && props.view.dice ? PLACES.filter((place) => props.pending?.includes(place)) : null),
    untouched: () => props.view.kept,
    moment: () => moment.value,
    keep,
  });

  const rolling = computed(() => (props.event?.type === 'rolled' ? otherPlaces(props.view.kept) : []));
  const prospect = computed(() => (rolling.value.length > 0 ? null : props.view.prospect));
  const plaque = computed(() => {
    const { dice, previous } = props.view;
    if (rolling.value.length > 0) return { caption: t('yahtzee.prospect.rolling'), scoring: null };
    if (dice) return { caption: t('yahtzee.prospect.now'), scoring: prospect.value };
    if (previous) return { caption: tAt(props.view, `yahtzee.prospect.scored.${previous.side}`), scoring: previous };
    return { caption: t('yahtzee.prospect.start'), scoring: null };
  });

  return {
    side: computed(() => (props.event?.type === 'scored' ? props.before : props.view).toMove),
    dice: computed(() => props.view.dice ?? props.view.previous?.dice ?? DICE_AT_REST),
    rolling,
    dimmed: computed(() => (props.view.dice ? [] : otherPlaces(props.view.previous?.counted ?? PLACES))),
    kept,
    choosable: computed(() => props.purpose !== 'watch' && !props.busy && props.view.legal.includes('reroll')),
    prospect,
    plaque,
    moment,
  };
}
