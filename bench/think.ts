import { runParts } from './parts/run-parts';
import { battleThink } from './think/battle';
import { blackjackThink } from './think/blackjack';
import { casinoThink } from './think/casino';
import { tablesThink } from './think/tables';
import { workerThink } from './think/worker';
import { yahtzeeThink } from './think/yahtzee';

// The worker comes first: its memory is read from this process's, which the other parts would leave swollen.
await runParts({
  worker: workerThink,
  blackjack: blackjackThink,
  casino: casinoThink,
  yahtzee: yahtzeeThink,
  battle: battleThink,
  tables: tablesThink,
});
