import { computed, type ComputedRef, type WritableComputedRef } from 'vue';
import { useKept } from '@renderer/ui/trail';
import { anyLentDeck, lentDeckAgainst } from '@shared/battle/ai/lending';
import type { CardId } from '@shared/battle/content/card';
import type { TableRule } from '@shared/battle/effects/table-rules';
import type { DuoOptions } from '@shared/contract/play';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import type { Side } from '@shared/core/terms';

/** A profile's id. */
export type DeckSource = number | 'lent';

interface Decks {
  readonly rules: WritableComputedRef<readonly TableRule[]>;
  readonly source: (side: Side) => DeckSource;
  readonly choose: (side: Side, source: DeckSource) => void;
  readonly lendAnother: (side: Side) => void;
  readonly decks: ComputedRef<Readonly<Record<Side, readonly CardId[]>>>;
}

/** What the two bring to the table. It starts as it was for their last battle. */
export function useDecks(options: () => DuoOptions<'battle'> | null): Decks {
  const chosenRules = useKept<readonly TableRule[] | null>('rules', null);
  const chosen = useKept<Partial<Record<Side, DeckSource>>>('sources', {});
  const draws = useKept('draws', { me: crypto.randomUUID(), them: crypto.randomUUID() });

  const rules = computed({
    get: () => chosenRules.value ?? options()?.latest?.tableRules ?? [],
    set: (changed) => (chosenRules.value = changed),
  });

  function ownerOf(side: Side): DuoOptions['profiles'][number] | undefined {
    const { profiles = [], latest } = options() ?? {};
    if (side in chosen.value) return profiles.find(({ profileId }) => profileId === chosen.value[side]);
    if (!latest) return side === 'me' ? profiles.at(0) : undefined;
    const last = (side === 'me' ? latest.deck : latest.theirDeck).join();
    const holders = profiles.filter(({ deck }) => deck.join() === last);
    return holders.find(({ name }) => name === latest.duo?.names[side]) ?? holders.at(0);
  }

  const decks = computed(() => {
    const random = (side: Side): Random => new Random(seedFromText(draws.value[side]));
    const [mine, theirs] = [ownerOf('me')?.deck, ownerOf('them')?.deck];
    const me = mine ?? (theirs ? lentDeckAgainst(theirs, rules.value, random('me')) : anyLentDeck(random('me')));
    return { me, them: theirs ?? lentDeckAgainst(me, rules.value, random('them')) };
  });

  return {
    rules,
    source: (side) => ownerOf(side)?.profileId ?? 'lent',
    choose: (side, source) => (chosen.value = { ...chosen.value, [side]: source }),
    lendAnother: (side) => (draws.value = { ...draws.value, [side]: crypto.randomUUID() }),
    decks,
  };
}
