import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withConnection } from '../storage/connection';
import { temporaryFolder } from '../testing/fixtures';
import { WorkerThread } from './thread';

test('a thread that is closed in the middle of a job has let go of its database, and fails its jobs with the reason', async () => {
  const [script, database] = ['worker.cjs', 'held.sqlite'].map((name) => join(temporaryFolder(), name));
  // A double of the worker, in a real thread: it holds the database and reads from it without end.
  writeFileSync(
    script,
    `const Sqlite = require(${JSON.stringify(createRequire(import.meta.url).resolve('better-sqlite3'))});
     const { parentPort } = require('node:worker_threads');
     parentPort.on('message', ({ input }) => {
       const db = new Sqlite(input).exec('CREATE TABLE t (x); BEGIN EXCLUSIVE');
       parentPort.postMessage({ type: 'progress' });
       for (;;) db.prepare('SELECT count(*) FROM t').get();
     });`,
  );
  const read = () => withConnection(database, 'read', (db) => db.all('SELECT * FROM t'));
  const thread = new WorkerThread(script, null);
  const holding = Promise.withResolvers();
  const jobs = Promise.allSettled([1, 2].map(() => thread.run('advise', database, { report: holding.resolve })));
  await holding.promise;
  expect(read).toThrow('locked');

  const reason = new Error('damaged');
  await thread.close(reason);
  expect(read()).toEqual([]);
  expect((await jobs).map((job) => job.reason)).toEqual([reason, reason]);
});
