import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dataPaths } from '../storage/paths';
import { openSession, refusalOf, temporaryFolder } from '../testing/fixtures';
import { Client, inlineThread } from '../testing/session';
import { openBackend } from './backend';

/** The real services under a double of the shell. */
function openOnDesktop() {
  const desktop = { electronVersion: '41.0.0', askWhereToSave: vi.fn(), open: vi.fn() };
  const dataDir = temporaryFolder();
  const backend = openBackend(
    { dataDir, host: 'electron', desktop, version: '1.2.3', workerPath: '', onQuit() {} },
    { openThread: () => inlineThread, worksInBackground: false },
  );
  onTestFinished(() => backend.close());
  const client = new Client((name, request) => backend.call(name, request));
  async function saveAt(path) {
    desktop.askWhereToSave.mockResolvedValue(path);
    const { token } = await client.ask('export.profile', { profileId: 1 });
    const reply = await client.send('app.saveDownload', { token });
    expect(await refusalOf(client.send('app.saveDownload', { token }))).toBe('not-found');
    expect(readdirSync(dataPaths(dataDir).scratch)).toEqual([]);
    return reply;
  }
  return { client, desktop, dataDir, saveAt, folder: temporaryFolder() };
}

const isExport = (path) => JSON.parse(readFileSync(path, 'utf8')).format === 'trilane-profile';

describe('saving', () => {
  test.each(['profile.json', 'mi perfil (1) खिलाड़ी.json', `${'n'.repeat(120)}.json`])(
    'as %s replaces the file',
    async (name) => {
      const { saveAt, folder, desktop } = openOnDesktop();
      const path = join(folder, name);
      writeFileSync(path, 'old'.repeat(100_000));
      expect(await saveAt(path)).toEqual({ ok: true, value: { path } });
      expect(desktop.askWhereToSave).toHaveBeenCalledWith(expect.stringMatching(/^trilane-Player-.*\.json$/), 'json');
      expect([isExport(path), readdirSync(folder)]).toEqual([true, [name]]);
    },
  );

  test('can be cancelled', async () => {
    expect(await openOnDesktop().saveAt(null)).toEqual({ ok: true, value: { path: null } });
  });

  test.each([
    ['ENOSPC', 'disk-full'],
    ['EIO', 'save-failed'],
  ])('that meets %s is told as %s, and leaves the folder as it was', async (code, refused) => {
    const { saveAt, folder } = openOnDesktop();
    const path = join(folder, 'kept.json');
    writeFileSync(path, 'old');
    const handle = await open(path);
    await handle.close();
    const flush = vi
      .spyOn(Object.getPrototypeOf(handle), 'sync')
      .mockRejectedValue(Object.assign(new Error(), { code }));
    onTestFinished(() => flush.mockRestore());
    for (const place of [path, join(folder, 'new.json')]) {
      expect((await saveAt(place)).refusal).toEqual({ code: refused, detail: { path: place } });
    }
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['kept.json']]);
  });

  test('over a folder, or into one that has gone, is refused', async () => {
    const { saveAt, folder } = openOnDesktop();
    mkdirSync(join(folder, 'taken'));
    expect(await refusalOf(saveAt(join(folder, 'taken')))).toBe('save-forbidden');
    expect(await refusalOf(saveAt(join(folder, 'gone', 'profile.json')))).toBe('save-failed');
    expect(readdirSync(folder)).toEqual(['taken']);
  });

  test.skipIf(process.platform === 'win32')('goes through a link, and keeps a private file private', async () => {
    const { saveAt, folder } = openOnDesktop();
    const [file, link] = ['file', 'link'].map((name) => join(folder, name));
    writeFileSync(file, 'old', { mode: 0o600 });
    symlinkSync(file, link);
    await saveAt(link);
    expect([isExport(file), lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([
      true,
      true,
      0o600,
    ]);
  });

  test('leaves a read-only file alone', async () => {
    const folder = temporaryFolder();
    const path = join(folder, 'precious.json');
    writeFileSync(path, 'old');
    chmodSync(path, 0o444);
    // Root ignores permissions, so it steps down, once SQLite's binary is loaded.
    if (process.geteuid?.() === 0) {
      await openSession().close();
      chownSync(folder, 65534, 65534);
      process.seteuid(65534);
      onTestFinished(() => process.seteuid(0));
    }
    expect(await refusalOf(openOnDesktop().saveAt(path))).toBe('save-forbidden');
    expect(readFileSync(path, 'utf8')).toBe('old');
  });
});

test('the data folder and the log are opened, the log even if nothing has gone wrong', async () => {
  const { client, desktop, dataDir } = openOnDesktop();
  const { logFile, electronVersion } = await client.ask('app.about');
  for (const place of ['data-folder', 'log']) await client.ask('app.open', { place });
  expect(desktop.open.mock.calls).toEqual([[dataDir], [logFile]]);
  expect(readFileSync(logFile, 'utf8')).toContain(`Trilane 1.2.3, Electron ${electronVersion}`);
  expect(await refusalOf(client.send('app.open', { place: logFile }))).toBe('malformed-request');

  desktop.open.mockRejectedValue(new Error('No program'));
  expect((await client.send('app.open', { place: 'log' })).refusal).toEqual({
    code: 'open-failed',
    detail: { path: logFile },
  });
});

test('the browser host opens nothing, and a download that it cannot save can still be fetched', async () => {
  const session = openSession();
  const download = await session.ask('export.profile', { profileId: 1 });
  expect((await session.ask('app.about')).electronVersion).toBeNull();
  expect(await refusalOf(session.send('app.open', { place: 'log' }))).toBe('desktop-only');
  expect(await refusalOf(session.send('app.saveDownload', { token: download.token }))).toBe('desktop-only');
  expect(await session.fetch(download)).toContain('trilane-profile');
});
