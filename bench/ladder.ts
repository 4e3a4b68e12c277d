import { battleBestReplies, battleLadder } from './ladder/battle';
import { yahtzeeLadder } from './ladder/yahtzee';
import { runParts } from './parts/run-parts';

await runParts({ battle: battleLadder, yahtzee: yahtzeeLadder, 'best-reply': battleBestReplies }, [
  'battle',
  'yahtzee',
]);
