import { casino } from './casino';
import { collection } from './collection';
import { closedFolder, damage } from './faults';
import { firstLaunch } from './first-launch';
import { games } from './games';
import { daily } from './daily';
import { gauntlet } from './gauntlet';
import { gauntletLobby } from './gauntlet-lobby';
import { records } from './records';
import type { Tour } from './steps';
import { runBattle, tableRules } from './table-rules';
import { twoPlayers } from './two-players';

/** Every screen, game phase and main dialog. */
export const TOURS: readonly Tour[] = [
  firstLaunch,
  collection,
  games,
  tableRules,
  runBattle,
  twoPlayers,
  casino,
  records,
  daily,
  gauntlet,
  gauntletLobby,
  damage,
  closedFolder,
];
