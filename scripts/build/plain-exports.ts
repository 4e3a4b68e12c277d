import type { Plugin } from 'vite';

/** Runs in the module, so it is whole in itself. */
function settle(exports: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(exports)) {
    // In a cycle of imports, what is passed on from another module may not be there yet.
    if (value !== undefined) Object.defineProperty(exports, name, { value });
  }
  // V8 keeps the object as a hash table, until it is a prototype that is looked through.
  for (const name in Object.create(exports)) void name;
}

/**
 * Vitest reads every imported name through a getter, which V8 cannot inline, and the solvers spend much of their time
 * there. This makes a loaded module's exports plain values, unless it has a variable that could change.
 */
export const plainExports = (): Plugin => ({
  name: 'plain-exports',
  enforce: 'post',
  transform: {
    filter: { id: /\/shared\/.*(?<!\.test)\.ts$/, code: { exclude: /^export (let|var) /m } },
    handler: (code) => ({ code: `${code}\n;(${settle})(__vite_ssr_exports__);`, map: null }),
  },
});
