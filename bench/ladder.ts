import { battleLadder, tablesLadder } from './ladder/battle';
import { onEqualDecks, onLadderDecks } from './ladder/strength';
import { yahtzeeLadder } from './ladder/yahtzee';
import { runParts } from './parts/run-parts';

await runParts(
  {
    battle: battleLadder,
    tables: tablesLadder,
    yahtzee: yahtzeeLadder,
    'best-reply': onEqualDecks,
    masters: onLadderDecks,
  },
  ['battle', 'tables', 'yahtzee'],
);
