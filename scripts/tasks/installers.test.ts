import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { builderSettings } from './installers';
import { ROOT } from '../launcher/project.js';

const config = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'));
const schema = JSON.parse(readFileSync(join(ROOT, 'node_modules/app-builder-lib/scheme.json'), 'utf8'));
const validate = new Ajv({ strict: false }).compile(schema);

describe('electron-builder.yml', () => {
  test("is valid by electron-builder's own schema, which does catch a mistake", () => {
    validate(config);
    expect(validate.errors).toBeNull();
    expect(validate({ ...config, nsis: { oneClik: false } })).toBe(false);
  });

  test("names icons large enough for electron-builder to convert, and keeps the player's data on uninstalling", () => {
    const width = (system: string) => readFileSync(join(ROOT, config[system].icon)).readUInt32BE(16);
    expect(['win', 'mac', 'linux'].map(width)).toEqual([512, 1024, 512]);
    expect(config.nsis.deleteAppDataOnUninstall).toBe(false);
  });

  test('asks for an AppImage without libfuse2, a folder for each portable launch, and a signed SQLite', () => {
    expect(config.toolsets.appimage).toMatch(/^[1-9]/);
    expect(config.portable.unpackDirName).toBe(true);
    expect(config.win.signExts).toContain('.node');
  });

  test("recommends nothing with the deb, in place of electron-builder's tray library", () => {
    expect(config.deb.recommends).toEqual([]);
  });
});

describe('npm run dist', () => {
  const homePage = (env, origin) => /homepage=(.*)/.exec(builderSettings(env, origin).args.join('\n'))?.[1];

  test('leaves a home page that is asked for as the only one', () => {
    const asked = '-c.extraMetadata.homepage=https://cards.example';
    const { args } = builderSettings({}, 'https://git.example/cards/trilane.git', [asked]);
    expect(args.filter((arg) => arg.includes('homepage'))).toEqual([asked]);
  });

  test.each([
    'https://git.example/cards/trilane.git',
    'https://someone:secret@git.example/cards/trilane/',
    'git@git.example:cards/trilane.git',
    'ssh://git@git.example:2222/cards/trilane',
  ])('takes the home page from %s', (origin) => expect(homePage({}, origin)).toBe('https://git.example/cards/trilane'));

  test("prefers the workflow's repository, and makes no home page of a folder", () => {
    const env = { GITHUB_SERVER_URL: 'https://hub.example', GITHUB_REPOSITORY: 'a/b' };
    expect(homePage(env, 'git@git.example:c/d')).toBe('https://hub.example/a/b');
    for (const origin of ['', '/srv/trilane', 'C:\\trilane', 'file:///srv/trilane']) {
      expect(homePage({}, origin)).toBeUndefined();
    }
  });

  test('treats an empty secret as none', () => {
    const given = { CSC_LINK: '', WIN_CSC_LINK: ' ', AZURE_SIGNING_ACCOUNT: '', APPLE_TEAM_ID: 'T', OTHER: '' };
    expect(builderSettings(given, '')).toEqual({ args: ['--publish=never'], env: { APPLE_TEAM_ID: 'T', OTHER: '' } });
  });

  test('gives Azure the settings that the schema requires, and names any that are missing', () => {
    const some = { AZURE_SIGNING_ENDPOINT: 'e', AZURE_SIGNING_ACCOUNT: 'a', AZURE_SIGNING_PROFILE: 'p' };
    expect(() => builderSettings(some, '')).toThrow('also needs AZURE_SIGNING_PUBLISHER.');
    const { args } = builderSettings({ ...some, AZURE_SIGNING_PUBLISHER: 'Cards, Ltd' }, '');
    const azureSignOptions = Object.fromEntries(
      args.slice(1).map((arg) => arg.replace('-c.win.azureSignOptions.', '').split('=')),
    );
    expect(azureSignOptions.publisherName).toBe('Cards, Ltd');
    expect(validate({ ...config, win: { azureSignOptions } })).toBe(true);
  });
});
