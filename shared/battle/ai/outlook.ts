import type { Holding, TableInView } from '../gauntlet/model';
import { dressed } from '../gauntlet/deck';
import { spar } from './search/sparring';

/** From far behind to far ahead: the least share of each but the first. */
const VERDICTS = [0.25, 0.42, 0.58, 0.75];
const BATTLES = 160;

/** How a run's table looks for the player, from 1 to 5, by quick battles in which both sides play alike. */
export function outlookAt(holding: Holding, { deck, rules, charms }: TableInView): number {
  const terms = { rules, charms: { me: holding.charms, them: charms } };
  const share = spar({ me: dressed(holding), them: deck }, terms, BATTLES);
  return 1 + VERDICTS.filter((least) => share >= least).length;
}
