import type { Level } from '../../core/terms';
import { dressed } from '../gauntlet/deck';
import type { Holding, TableInView } from '../gauntlet/model';
import { spar } from './search/sparring';

/** From far behind to far ahead: the least share of each but the first. */
const VERDICTS = [0.25, 0.42, 0.6, 0.8];
const BATTLES = 160;
/** Quick battles know no skill. A `normal` player's odds in runs were about this part of theirs. */
const ODDS: Readonly<Record<Level, number>> = { easy: 1, normal: 1, hard: 0.25, master: 0.15 };

/** How a run's table looks for the player, from 1 to 5. */
export function outlookAt(holding: Holding, { deck, rules, charms, level }: TableInView): number {
  const terms = { rules, charms: { me: holding.charms, them: charms } };
  const even = spar({ me: dressed(holding), them: deck }, terms, BATTLES);
  const share = (ODDS[level] * even) / (ODDS[level] * even + 1 - even);
  return 1 + VERDICTS.filter((least) => share >= least).length;
}
