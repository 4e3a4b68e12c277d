/** @type {import('knip').KnipConfig} */
export default {
  entry: [
    'electron/{main,preload}.ts',
    'electron/{browser,engine}/main.ts',
    'electron/worker/worker.ts',
    'renderer/main.ts',
    'scripts/*.ts',
    'scripts/*/main.ts',
    'bench/*.ts',
    // Loaded by Electron, by path.
    '{bench,e2e}/support/*.cjs',
    '**/*.test.ts',
    'e2e/*.spec.ts',
  ],
  // An export that only its own file uses is reported; a type that names part of an exported one is not.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['prlimit', 'ldd', 'dbus-send', 'ffmpeg'],
  ignoreDependencies: [
    // Run by the launcher, by path.
    'electron-builder',
    'prettier',
    'vue-tsc',
  ],
};
