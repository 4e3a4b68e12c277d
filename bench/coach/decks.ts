import type { TypedCard } from '@shared/battle/content/card';
import { FIRST_RELEASE } from '@shared/battle/content/first-release';
import type { Decks } from '../ladder/battles';

/** A rung's deck, filled up from the rungs below it. They are the first release's, which no rebalancing moves. */
export function deckAt(rung: number, size = 8): TypedCard[] {
  const ladder = FIRST_RELEASE.rivals.slice(0, rung + 1).flatMap(({ deck }) => deck.toReversed());
  return [...new Set([...ladder.reverse(), ...FIRST_RELEASE.cards])].slice(0, size);
}

/** Early, halfway up, and the two masters' decks. */
export const MATCH_UPS: readonly Decks[] = [
  { me: deckAt(1, 7), them: deckAt(0) },
  { me: deckAt(4, 10), them: deckAt(5) },
  { me: deckAt(8), them: deckAt(9) },
];
