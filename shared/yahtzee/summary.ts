import { FRIEND } from '../core/duo';
import type { Summary, Tallies } from '../core/rules';
import { CATEGORIES, type YahtzeeEvent, type YahtzeeTable } from './model';
import { totalOf, usedIn } from './scoring';

export function summarize({ level, duo, turns, abandoned }: YahtzeeTable, events: Iterable<YahtzeeEvent>): Summary {
  const tallies: Tallies = {};
  const count = (name: string): void => {
    tallies[name] = (tallies[name] ?? 0) + 1;
  };
  const score = { me: totalOf(turns.me), them: totalOf(turns.them) };

  for (const event of events) {
    if (event.type === 'rolled') for (const face of event.faces) count(`die.${event.side}.${face}`);
  }
  for (const { category } of turns.me) count(category ? `category.${category}` : 'lostTurns');
  if (!abandoned) count(`score.${score.me}`);
  if (usedIn(turns.me).length === CATEGORIES.length) count('fullCard');
  return { opponent: duo ? FRIEND : level, score, tallies };
}
