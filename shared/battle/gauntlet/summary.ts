import type { Summary, Tallies } from '../../core/rules';
import { CARD_TYPES } from '../card';
import { HONED_VALUES, rankId, STEPS } from './limits';
import { heldTraits, type RunTable } from './table';

/** Cards of one type, and charms of one build, that make a deck count as built around it. */
const CARDS_OF_A_KIND = 5;
const CHARMS_OF_A_BUILD = 3;

function clearingCounters(table: RunTable): string[] {
  const { setup, road, bouts, deck, charms, lives } = table;
  const builds = heldTraits(table).flatMap((charm) => charm.builds);
  const feats = {
    unscathed: lives === setup.plan.limits.lives,
    'last-life': lives === 1,
    honed: deck.some(({ raised }) => raised.length > HONED_VALUES),
    charmless: charms.length === 0,
    'one-type': CARD_TYPES.some((type) => deck.filter((card) => card.type === type).length >= CARDS_OF_A_KIND),
    'one-build': builds.some((build) => builds.filter((other) => other === build).length >= CHARMS_OF_A_BUILD),
  };
  return [
    'cleared',
    `cleared.${setup.rank}`,
    `champion.${road[STEPS - 1][bouts[bouts.length - 1].way].rivalId}`,
    ...charms.map((id) => `charm.${id}.cleared`),
    ...Object.entries(feats).flatMap(([name, done]) => (done ? name : [])),
  ];
}

/** The score is battles won and lost. */
export function summarize(table: RunTable): Summary {
  const { setup, bouts, charms, step } = table;
  const counters = [
    'runs',
    ...bouts.map(({ outcome }) => `battles.${outcome}`),
    ...charms.map((id) => `charm.${id}.runs`),
    ...(step === STEPS ? clearingCounters(table) : []),
  ];
  const tallies: Tallies = {};
  for (const counter of counters) tallies[counter] = (tallies[counter] ?? 0) + 1;
  const score = { me: tallies['battles.win'] ?? 0, them: tallies['battles.loss'] ?? 0 };
  return { opponent: rankId(setup.rank), score, tallies };
}
