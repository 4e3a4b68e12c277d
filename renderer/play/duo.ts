import { computed, ref, watch, type ComputedRef } from 'vue';
import { t } from '@renderer/i18n';
import { call } from '@renderer/state/client';
import { usePlayerReply, type Reply } from '@renderer/state/use-reply';
import { describeRefusal } from '@renderer/ui/toasts';
import { useKept } from '@renderer/ui/trail';
import type { DuoOptions } from '@shared/contract/play';
import type { Duo } from '@shared/core/duo';
import { SIDES, type Side } from '@shared/core/terms';
import type { GameKind } from '@shared/games';
import { tidyPlayerName, tidyPlayerNames } from '@shared/progress/player-names';
import { FIRST_PROFILE_NAME, nameKey } from '@shared/progress/profile-name';

export function useDuoOptions<Kind extends GameKind>(kind: Kind): Reply<DuoOptions<Kind>> {
  return usePlayerReply(() => call('duo.options', { kind })) as Reply<DuoOptions<Kind>>;
}

interface Names {
  readonly typed: (side: Side) => string;
  readonly type: (side: Side, text: string) => void;
  /** What a field that is left empty stands for. */
  readonly standIn: (side: Side) => string;
  /** Null while either has a fault. */
  readonly names: ComputedRef<Duo['names'] | null>;
  readonly error: (side: Side) => string | null;
  /** Shows what is wrong, and gives the first field to correct. */
  readonly check: () => Side | undefined;
}

/** The two names of a set-up screen. They start as the last pair's, or else with the profile's. */
export function useNames(options: () => DuoOptions | null): Names {
  const edits = useKept<Partial<Duo['names']>>('names', {});
  const isChecked = ref(false);

  function offered(side: Side): string {
    const { latest, profiles = [] } = options() ?? {};
    if (latest?.duo) return latest.duo.names[side];
    const own = profiles.at(0)?.name ?? FIRST_PROFILE_NAME;
    return side === 'me' && own !== FIRST_PROFILE_NAME && tidyPlayerName(own).ok ? own : '';
  }

  const typed = (side: Side): string => edits.value[side] ?? offered(side);
  const standIn = (side: Side): string => t('duo.player', { number: SIDES.indexOf(side) + 1 });
  const meant = (side: Side): string => (nameKey(typed(side)) === '' ? standIn(side) : typed(side));
  const both = computed(() => tidyPlayerNames({ me: meant('me'), them: meant('them') }));

  function error(side: Side): string | null {
    const own = tidyPlayerName(meant(side));
    if (!own.ok) return describeRefusal(own.refusal);
    // "Ana" is on the way to "Anabel", so names that are alike wait until the players try to start.
    const isAlike = isChecked.value && side === 'them' && !both.value.ok && both.value.refusal.code === 'names-alike';
    return isAlike ? describeRefusal({ code: 'names-alike' }) : null;
  }

  watch(edits, () => (isChecked.value = false));

  return {
    typed,
    type: (side, text) => (edits.value = { ...edits.value, [side]: text }),
    standIn,
    names: computed(() => (both.value.ok ? both.value.value : null)),
    error,
    check() {
      isChecked.value = true;
      return SIDES.find(error);
    },
  };
}
