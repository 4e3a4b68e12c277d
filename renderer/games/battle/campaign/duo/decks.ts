import { ref } from 'vue';
import { call } from '@renderer/state';
import { anyLentDeck } from '@shared/battle/ai/lending';
import type { CardId } from '@shared/battle/content/card';
import type { TableRule } from '@shared/battle/effects/table-rules';
import type { DuoOptions } from '@shared/contract/play';
import { Random, seedFromText } from '@shared/core/random';
import type { Side } from '@shared/core/terms';
import { askSparring } from '../../board/sparring';
import type { Draw } from '../../board/sparring/worker';

/** A profile's id. */
export type DeckSource = number | 'lent';

type Deck = readonly CardId[];

/** What is not chosen stays as it was for the last battle between two. */
interface Choices {
  readonly sources: Partial<Record<Side, DeckSource>>;
  readonly rules: readonly TableRule[] | null;
}

const draws = ref<Record<Side, Draw>>({ me: { seed: crypto.randomUUID() }, them: { seed: crypto.randomUUID() } });

export function lendAnother(side: Side, last: Deck): void {
  draws.value[side] = { seed: crypto.randomUUID(), last };
}

export function rulesOf({ latest }: DuoOptions<'battle'>, { rules }: Choices): readonly TableRule[] {
  return rules ?? latest?.tableRules ?? [];
}

export function ownerOf(
  { profiles, latest }: DuoOptions<'battle'>,
  { sources }: Choices,
  side: Side,
): DuoOptions['profiles'][number] | undefined {
  if (side in sources) return profiles.find(({ profileId }) => profileId === sources[side]);
  if (!latest) return side === 'me' ? profiles.at(0) : undefined;
  const last = (side === 'me' ? latest.deck : latest.theirDeck).join();
  const holders = profiles.filter(({ deck }) => deck.join() === last);
  return holders.find(({ name }) => name === latest.duo?.names[side]) ?? holders.at(0);
}

/** A deck that is lent to match the other is undefined until it has been found. */
export function decksOf(options: DuoOptions<'battle'>, choices: Choices): Record<Side, Deck | undefined> {
  const lent = (side: Side, against: Deck): Deck | undefined =>
    askSparring('lend', against, rulesOf(options, choices), draws.value[side]);
  const [mine, theirs] = [ownerOf(options, choices, 'me')?.deck, ownerOf(options, choices, 'them')?.deck];
  if (theirs) return { me: mine ?? lent('me', theirs), them: theirs };
  const me = mine ?? anyLentDeck(new Random(seedFromText(draws.value.me.seed)));
  return { me, them: lent('them', me) };
}

/** Finds the deck that the set-up will open with. */
export async function lendAhead(): Promise<void> {
  const options = await call('duo.options', { kind: 'battle' });
  if (options.ok) decksOf(options.value as DuoOptions<'battle'>, { sources: {}, rules: null });
}
