import { spawnSync } from 'node:child_process';
import { LaunchError, ROOT } from '../launcher/project.js';

type Env = NodeJS.ProcessEnv;

/** electron-builder takes Azure's credentials from the environment, but these from its configuration alone. */
const AZURE_SETTINGS = {
  AZURE_SIGNING_ENDPOINT: 'endpoint',
  AZURE_SIGNING_ACCOUNT: 'codeSigningAccountName',
  AZURE_SIGNING_PROFILE: 'certificateProfileName',
  AZURE_SIGNING_PUBLISHER: 'publisherName',
};

/** Empty if there is none. */
export function gitOrigin(): string {
  return spawnSync('git', ['remote', 'get-url', 'origin'], { cwd: ROOT, encoding: 'utf8' }).stdout?.trim() ?? '';
}

/** `origin` is a git remote, whose user and password are left out. */
function homePage({ GITHUB_SERVER_URL, GITHUB_REPOSITORY }: Env, origin: string): string | undefined {
  if (GITHUB_SERVER_URL && GITHUB_REPOSITORY) return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  const remote = URL.parse(origin.replace(/^([\w.-]+@[\w.-]+):/, 'ssh://$1/'));
  if (!remote?.hostname) return undefined;
  const site = remote.protocol.startsWith('http') ? remote.origin : `https://${remote.hostname}`;
  return site + remote.pathname.replace(/(\.git)?\/?$/, '');
}

function azureArgs(env: Env): string[] {
  const settings = Object.entries(AZURE_SETTINGS);
  const missing = settings.filter(([name]) => !env[name]).map(([name]) => name);
  if (missing.length === settings.length) return [];
  if (missing.length > 0) throw new LaunchError(`Signing with Azure also needs ${missing.join(', ')}.`);
  return settings.map(([name, setting]) => `-c.win.azureSignOptions.${setting}=${env[name]}`);
}

/** What electron-builder.yml cannot say, since it depends on who is building. */
export function builderSettings(given: Env, origin: string, asked: string[] = []): { args: string[]; env: Env } {
  // A workflow passes a secret that does not exist as an empty variable, which electron-builder takes for a certificate.
  const env = Object.fromEntries(
    Object.entries(given).filter(([name, value]) => value?.trim() || !/^(WIN_CSC|CSC|APPLE|AZURE)_/.test(name)),
  );
  // Given twice, an option becomes a list.
  const home = asked.some((arg) => arg.includes('extraMetadata.homepage')) ? undefined : homePage(env, origin);
  return {
    args: ['--publish=never', ...(home ? [`-c.extraMetadata.homepage=${home}`] : []), ...azureArgs(env), ...asked],
    env,
  };
}
