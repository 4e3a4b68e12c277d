import type { BrowserContext } from '@playwright/test';

const originOf = (address: string): string => {
  // `URL.origin` is "null" for the desktop app's own scheme.
  const { protocol, host } = new URL(address);
  return `${protocol}//${host}`;
};

/** Reports each console error, uncaught error, CSP violation and request to another origin. */
export async function watchForFaults(context: BrowserContext, report: (fault: string) => void): Promise<void> {
  let ownOrigin = context.pages().map((page) => originOf(page.url()))[0];
  context.on('request', (request) => {
    const address = request.url();
    ownOrigin ??= originOf(address);
    if (!/^(data|blob):/.test(address) && originOf(address) !== ownOrigin) {
      report(`Request to another origin: ${address}`);
    }
  });
  context.on('console', (message) => {
    if (message.type() === 'error') report(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => report(`Uncaught error: ${error.error().stack ?? error.error().message}`));
  // A violation that a script catches, as with a probe for `eval`, is otherwise silent.
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) => {
      console.error(`CSP violation: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`);
    });
  });
}
