import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/fixture';

test('the page has no Node, runs no inline script and reaches no other origin, and the fixture notices', async ({
  trilane,
}) => {
  let reached = 0;
  const neighbour = createServer((_request, response) => response.end(String(++reached)));
  await once(neighbour.listen(0, '127.0.0.1').unref(), 'listening');

  const page = await trilane.launch();
  await expect(page.getByText('Card Battle').first()).toBeVisible();
  expect(trilane.faults).toEqual([]);
  expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([]);

  await page.evaluate(
    async (address) => {
      document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
      await fetch(address).catch(() => {});
      console.error('on purpose');
      setTimeout(() => {
        throw new Error('on purpose');
      });
    },
    `http://127.0.0.1:${(neighbour.address() as AddressInfo).port}/`,
  );

  const kinds = [
    'CSP violation: script-src',
    'CSP violation: connect-src',
    'Console error: on purpose',
    'Uncaught error',
  ];
  for (const kind of kinds) await expect.poll(() => trilane.faults.join('\n')).toContain(kind);
  expect(await page.title()).not.toBe('ran');
  expect(reached).toBe(0);

  await trilane.close();
  trilane.faults.length = 0;
  neighbour.close();
});
