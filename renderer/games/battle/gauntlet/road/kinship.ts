import type { CharmId } from '@shared/battle/effects/charms';
import { partnersOf, suits } from '@shared/battle/gauntlet/builds';
import type { RunCard, Standing } from '@shared/battle/gauntlet/model';

/** The ids of the held cards and charms that go with this one. Of the deck, a card that is held already has only itself. */
export function kinOf(subject: RunCard | CharmId, { deck, charms }: Pick<Standing, 'deck' | 'charms'>): string[] {
  if (typeof subject === 'string') {
    return [...deck.filter((card) => suits(subject, card)).map(({ id }) => id), ...partnersOf(subject, charms)];
  }
  const isHeld = deck.some(({ id }) => id === subject.id);
  const cards = isHeld ? [subject] : deck.filter(({ type }) => type === subject.type);
  return [...cards.map(({ id }) => id), ...charms.filter((charm) => suits(charm, subject))];
}
