import { onTestFinished, vi } from 'vitest';

/**
 * Loads the backend anew after `change` has had its way with the content, as a later release would be built.
 * It is for `*.isolated.test.ts` alone, since it leaves other modules loaded twice.
 */
export async function laterRelease(...changes: (() => Promise<void>)[]) {
  vi.resetModules();
  for (const change of changes) await change();
  return {
    ...(await import('./fixtures')),
    ...(await import('./session')),
    ...(await import('./autoplay')),
    ...(await import('./arrange')),
    ...(await import('./audit')),
    ...(await import('@shared/battle/campaign/daily')),
  };
}

export async function replaceIn(module: string, replace: (actual) => object): Promise<void> {
  const actual = await import(module);
  vi.doMock(module, () => ({ ...actual, ...replace(actual) }));
  onTestFinished(() => vi.doUnmock(module));
}
