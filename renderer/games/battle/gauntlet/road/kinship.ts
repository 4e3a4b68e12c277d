import type { CharmId } from '@shared/battle/effects/charms';
import { partnersOf, suits } from '@shared/battle/gauntlet/builds';
import { dressed } from '@shared/battle/gauntlet/deck';
import type { Holding, RunCard } from '@shared/battle/gauntlet/model';

export type Party = Omit<Holding, 'lives'>;

/** The cards that a charm lends something to, or favours as they fight. */
export function helpedBy(charm: CharmId, party: Party): RunCard[] {
  const others = party.charms.filter((id) => id !== charm);
  const without = dressed({ ...party, charms: others });
  return dressed({ ...party, charms: [...others, charm] }).filter(
    (card, at) => suits(charm, card) || JSON.stringify(card) !== JSON.stringify(without[at]),
  );
}

/** The held charms that would favour this card. */
export function helpersOf(card: RunCard, party: Party): CharmId[] {
  const fighting = dressed({ ...party, deck: [...party.deck, card] }).at(-1)!;
  return party.charms.filter((charm) => suits(charm, fighting));
}

/** The ids of the held cards and charms that go with a card on offer, or with a charm. */
export function kinOf(subject: RunCard | CharmId, party: Party): string[] {
  if (typeof subject === 'string') {
    return [...helpedBy(subject, party).map(({ id }) => id), ...partnersOf(subject, party.charms)];
  }
  const cards = party.deck.filter(({ type }) => type === subject.type);
  return [...cards.map(({ id }) => id), ...helpersOf(subject, party)];
}
