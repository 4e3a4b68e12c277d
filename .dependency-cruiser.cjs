const TESTS = '\\.test\\.ts$|/testing/';
const atRunTime = { dependencyTypesNot: ['type-only'] };

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      comment: 'Types may refer to each other; code that runs may not.',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    {
      name: 'no-unresolved',
      from: {},
      to: { couldNotResolve: true, pathNot: '^(~icons/|virtual:)' },
    },
    {
      name: 'shared-is-pure',
      comment: 'The rules know nothing of Node, the DOM, Vue, Electron or the database.',
      from: { path: '^shared/', pathNot: TESTS },
      to: { pathNot: '^shared/|node_modules/(zod|pure-rand|@noble/hashes|fast-deep-equal|lru-cache)/' },
    },
    {
      name: 'renderer-stays-in-the-page',
      from: { path: '^renderer/', pathNot: TESTS },
      to: { path: '^(electron|scripts|bench|e2e)/|node_modules/(electron|better-sqlite3)/' },
    },
    {
      name: 'renderer-has-no-node',
      from: { path: '^renderer/', pathNot: TESTS },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'renderer-decides-nothing',
      comment: 'The host validates, applies the rules and thinks. The page may use their types.',
      from: { path: '^renderer/', pathNot: TESTS },
      to: {
        path: 'node_modules/zod/|^shared/(brains\\.ts|contract/requests\\.ts|(battle|blackjack|yahtzee)/(brain/|rules\\.ts|schemas\\.ts))',
        ...atRunTime,
      },
    },
    {
      name: 'host-has-no-page',
      from: { path: '^electron/', pathNot: TESTS },
      to: { path: '^(renderer|scripts|bench|e2e)/|node_modules/(vue|pinia)/' },
    },
    {
      name: 'only-the-shell-imports-electron',
      from: { pathNot: '^electron/(main\\.ts|preload\\.ts|shell/)' },
      to: { path: 'node_modules/electron/|^electron/shell/' },
    },
    {
      name: 'only-the-browser-host-opens-a-port',
      from: { pathNot: `^electron/browser/|${TESTS}` },
      to: { path: '^electron/browser/|^(node:)?(https?|http2|net|tls|dgram|dns)$' },
    },
    {
      name: 'hosts-go-through-the-backend',
      from: { path: '^electron/(main\\.ts|preload\\.ts|shell/|browser/|hosting/)', pathNot: TESTS },
      to: { path: '^electron/(services|storage|worker)/', pathNot: '^electron/services/backend(-types)?\\.ts$' },
    },
    {
      name: 'storage-is-below-the-services',
      from: { path: '^electron/storage/', pathNot: TESTS },
      to: { path: '^electron/services/', ...atRunTime },
    },
    {
      name: 'engine-has-no-database',
      from: { path: '^electron/engine/', pathNot: TESTS },
      to: { path: '^electron/(services|storage)/|node_modules/better-sqlite3/' },
    },
    {
      name: 'no-test-code-in-the-app',
      from: { pathNot: TESTS },
      to: { path: `^(shared|electron|renderer)/.*(${TESTS})` },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
