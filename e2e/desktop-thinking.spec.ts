import { globSync } from 'node:fs';
import { RIVALS } from '@shared/battle/content/rivals';
import { cacheFolder } from '../electron/hosting/folders';
import { ask } from './support/autoplay';
import { expect, test } from './support/fixture';
import { prepare } from './support/prepare';
import { beaten, newPlayer } from './support/results';

test('a master that is selected on the ladder is solved before any battle starts', async ({ trilane }) => {
  const rung = RIVALS.findIndex(({ level }) => level === 'master');
  const opened = RIVALS.slice(0, rung + 1).map(({ id }) => id);
  await prepare(trilane.dataDir, (session) => newPlayer(session, 'Climber', { rivals: beaten(rung), opened }));
  const solutions = () => globSync('thinking/*.thought', { cwd: cacheFolder(trilane.dataDir) });
  const page = await trilane.launch();
  await page.getByRole('heading', { name: 'Trilane' }).waitFor();
  expect(solutions()).toEqual([]);

  await trilane.goto(`/ladder?rival=${RIVALS[rung].id}`);
  await expect.poll(solutions).toHaveLength(1);
  expect((await ask(page, 'app.status', {})).player!.inProgress).toEqual([]);
});
