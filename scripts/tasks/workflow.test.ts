import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { temporaryFolder } from '../../electron/testing/fixtures';
import { ROOT } from '../launcher/project.js';

const { jobs } = parse(readFileSync(join(ROOT, '.github/workflows/ci.yml'), 'utf8'));
const SYSTEMS = ['Linux', 'Windows', 'macOS'];

test('the workflow runs every check, and every share of the specs', () => {
  const usage = spawnSync(process.execPath, ['scripts/run.js', 'test', 'none'], { cwd: ROOT, encoding: 'utf8' }).stderr;
  const checks = usage.match(/(?<=\[)\w+/g);
  const commands = [jobs.source.steps.at(-1).run, ...jobs.checks.strategy.matrix.part].join(' ');
  expect(checks).toContain('unit');
  expect(commands.split(' ')).toEqual(expect.arrayContaining(checks));
  const shards = commands.match(/(?<=--shard=)\S+/g);
  expect(shards).toEqual(shards.map((_, at) => `${at + 1}/${shards.length}`));
});

describe.runIf(process.platform === 'linux')('the release, with a double of gh', () => {
  const FILES = {
    Linux: ['linux-amd64.deb', 'linux-x64.tar.gz', 'linux-x86_64.AppImage'],
    Windows: ['portable.exe', 'setup.exe'],
    macOS: ['mac-arm64.dmg', 'mac-arm64.zip', 'mac-x64.dmg', 'mac-x64.zip'],
  };
  const filesOf = (systems) => systems.flatMap((system) => FILES[system].map((end) => `Trilane-1.1.0-${end}`));

  /** The jobs as the workflow names them. */
  const NAMES = [jobs.checks, jobs.installers].flatMap(({ name, strategy: { matrix } }) =>
    matrix.system.flatMap((system) =>
      (matrix.part ?? ['']).map((part) =>
        name.replace('${{ matrix.system }}', system).replace('${{ matrix.part }}', part),
      ),
    ),
  );

  /** `trouble` maps a pattern of jobs to how they ended. Null stands for jobs that are not listed at all. */
  function draft(trouble = {}, built = SYSTEMS) {
    const folder = temporaryFolder();
    const cwd = join(folder, 'installers');
    mkdirSync(cwd);
    for (const file of filesOf(built)) writeFileSync(join(cwd, file), file);
    const lines = [jobs.source.name, ...NAMES].flatMap((name) => {
      const [, end = 'success'] = Object.entries(trouble).find(([pattern]) => name.match(pattern)) ?? [];
      return end === null ? [] : `${end} ${name}\n`;
    });
    writeFileSync(join(folder, 'gh.jobs'), `${lines.join('')} ${jobs.release.name}\n`);
    const gh = `#!/bin/sh\nif [ "$1" = run ]; then cat "$0.jobs"; else printf '%s\\0' "$@" > "$0.args"; fi\n`;
    writeFileSync(join(folder, 'gh'), gh, { mode: 0o755 });
    const env = { PATH: folder + delimiter + process.env.PATH, GITHUB_REF_NAME: 'v1.1.0', GITHUB_RUN_ID: '7' };
    const { status } = spawnSync('bash', [join(ROOT, '.github/draft-release.sh')], { cwd, env });
    if (!existsSync(join(folder, 'gh.args'))) return { status };
    const args = readFileSync(join(folder, 'gh.args'), 'utf8').split('\0');
    expect(args).toEqual(expect.arrayContaining(['--draft', 'SHA256SUMS']));
    const files = args.filter((arg) => arg.startsWith('Trilane-'));
    expect(readFileSync(join(cwd, 'SHA256SUMS'), 'utf8').match(/Trilane-.*/g)).toEqual(files);
    const [title, notes] = ['--title', '--notes'].map((flag) => args[args.indexOf(flag) + 1]);
    return { status, title, notes, files: files.sort() };
  }

  test('holds everything when every job has passed', () => {
    expect(draft()).toEqual({ status: 0, title: 'Trilane 1.1.0', notes: '', files: filesOf(SYSTEMS).sort() });
  });

  test.each([
    [{ 'Windows.*shard=2': 'failure' }, SYSTEMS, ['Linux', 'macOS']],
    [{ 'macOS.*installers': 'failure', 'Windows.*unit': 'cancelled' }, SYSTEMS, ['Linux']],
    [{ Linux: null }, SYSTEMS, ['Windows', 'macOS']],
    [{}, ['Linux', 'Windows'], ['Linux', 'Windows']],
  ])('after %j, with the installers of %j, is marked as for %j only', (trouble, built, passed) => {
    const { notes, ...rest } = draft(trouble, built);
    const title = `Trilane 1.1.0 (${passed.join(' and ')} only)`;
    expect(rest).toEqual({ status: 0, title, files: filesOf(passed).sort() });
    expect(SYSTEMS.filter((system) => !notes.includes(system))).toEqual(passed);
  });

  test('is not drafted if no system has passed, and waits for no system to pass', () => {
    expect(draft({ unit: 'failure' })).toEqual({ status: 1 });
    expect(jobs.release.if).toMatch(/!cancelled\(\).*needs\.source\.result == 'success'/);
  });
});
