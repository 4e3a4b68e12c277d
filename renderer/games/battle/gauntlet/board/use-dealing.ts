import { computed, type ComputedRef } from 'vue';
import { sentences, t } from '@renderer/i18n';
import { usePending } from '@renderer/play/use-pending';
import { guide } from '@renderer/ui/announce';
import { useHotkey } from '@renderer/ui/hotkeys';
import { playSound } from '@renderer/ui/sound';
import { afterDeal } from '@shared/battle/gauntlet/deals';
import type { ValuePlace } from '@shared/battle/gauntlet/limits';
import type { Deal, Holding } from '@shared/battle/gauntlet/model';
import type { Pending } from '@shared/contract/play';
import { promptOf } from './deal-words';
import {
  choosableOf,
  dealOf,
  isOnShelf,
  missingOf,
  NOTHING_PICKED,
  obstacleOf,
  partsOf,
  pickingFrom,
  pickingOf,
  waresOf,
  withPicked,
  withValue,
  type Offered,
  type Picking,
} from './picking';

/** An offer, and how far the answer to it has got. */
export interface Dealing {
  readonly view: Offered;
  readonly picking: Picking;
  /** Null unless it is whole and allowed, and so is what it would leave. */
  readonly deal: Deal | null;
  readonly after: Holding | null;
  readonly isRefused: boolean;
  /** It has been made, and is being shown. */
  readonly isMade: boolean;
  readonly choosable: readonly string[];
  /** The digits answer whatever is being asked: the shelf, the deck or the charms. By id. */
  readonly keys: Readonly<Record<string, string>>;
  /** What takes the focus: an id, `confirm` or `leave`. */
  readonly next: string | null;
}

const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

function dealingOf(view: Offered, picking: Picking, isMade: boolean): Dealing {
  const { offer, deck, charms } = view;
  const [missing, isRefused] = [missingOf(view, picking), !!obstacleOf(view, picking)];
  const deal = isRefused ? null : dealOf(view, picking);
  const outcome = deal && afterDeal(view, deal);
  const [wares, choosable] = [waresOf(offer), choosableOf(view, picking)];
  const asked = isRefused && wares.length > 0 ? 'ware' : (missing ?? partsOf(view, picking).at(-1));
  const row: readonly string[] = asked === 'ware' ? wares : asked === 'charm' ? charms : deck.map(({ id }) => id);
  const open = row.filter((id) => (asked === 'ware' ? isOnShelf(offer, id) : choosable.includes(id)));
  const first = open.find((id) => !picking.includes(id)) ?? 'leave';
  const onward = missing === 'values' ? null : deal ? 'confirm' : first;
  return {
    ...{ view, picking, deal, isRefused, isMade, choosable },
    after: outcome?.ok ? outcome.value : null,
    keys: Object.fromEntries(open.map((id) => [id, DIGITS[row.indexOf(id)]])),
    next: isRefused ? (picking[0] ?? picking[2] ?? 'leave') : onward,
  };
}

interface Table {
  readonly view: () => Offered | null;
  /** The deal that is being shown. */
  readonly made: () => Deal | null;
  readonly pending: () => Pending | null | undefined;
  readonly moment: () => string;
  readonly playable: () => boolean;
  readonly active: () => boolean;
  readonly keep: (picking: Picking) => void;
  readonly send: (deal: Deal) => void;
}

interface Hands {
  readonly dealing: ComputedRef<Dealing | null>;
  readonly pick: (id: string) => void;
  readonly toggle: (value: ValuePlace) => void;
}

export function useDealing({ view, made, pending, moment, playable, active, keep, send }: Table): Hands {
  const kept = usePending<Picking>({
    saved() {
      const [saved, offered] = [pending(), view()];
      return saved && offered ? pickingFrom(saved, offered) : null;
    },
    untouched: () => NOTHING_PICKED,
    moment,
    keep,
  });
  const dealing = computed(() => {
    const [offered, deal] = [view(), made()];
    return offered && dealingOf(offered, deal ? pickingOf(deal) : kept.value, !!deal);
  });

  function change(picking: Picking): void {
    kept.value = picking;
    const { view: offered, deal, isRefused } = dealing.value!;
    playSound(isRefused ? 'error' : 'select');
    const isHoning = offered.offer.kind === 'honing' && !!picking[1];
    guide(
      sentences(
        promptOf(offered, picking),
        isHoning && t('gauntlet.guide.values'),
        deal && t('gauntlet.guide.confirm'),
      ),
    );
  }

  /** A ware that asks for nothing more is taken at once. */
  function pick(id: string): void {
    if (!active() || !dealing.value) return;
    const { view: offered, picking, choosable } = dealing.value;
    const isWare = isOnShelf(offered.offer, id);
    if (!isWare && !choosable.includes(id)) return;
    const picked = withPicked(offered, picking, id);
    const deal = isWare && !obstacleOf(offered, picked) && dealOf(offered, picked);
    if (deal) send(deal);
    else change(picked);
  }

  const keyed = (): [string, string][] => Object.entries(dealing.value?.keys ?? {});
  useHotkey(DIGITS, (digit) => keyed().forEach(([id, key]) => key === digit && pick(id)), {
    label: () => t('gauntlet.keys.offer'),
    offered: () => playable() && keyed().length > 0,
    enabled: active,
  });
  useHotkey('Backspace', () => change(NOTHING_PICKED), {
    label: () => t('gauntlet.keys.undo'),
    offered: () => active() && !!dealing.value && kept.value.some(Boolean),
  });

  return { dealing, pick, toggle: (value) => change(withValue(kept.value, value)) };
}
