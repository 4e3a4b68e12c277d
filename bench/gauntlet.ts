import { championsTable } from './gauntlet/champions';
import { buildsTable, charmsTable } from './gauntlet/charms';
import { ranksTable, runsTable } from './gauntlet/runs';
import { runParts } from './parts/run-parts';

await runParts(
  { runs: runsTable, charms: charmsTable, ranks: ranksTable, champions: championsTable, builds: buildsTable },
  ['runs', 'charms'],
);
