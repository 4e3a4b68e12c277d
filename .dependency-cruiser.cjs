const { readdirSync } = require('node:fs');

const TESTS = '\\.test\\.ts$|/testing/';
const atRunTime = { dependencyTypesNot: ['type-only'] };

/** Any game's folder, as a group. They are read from the disk, so that a new game is covered from its first file. */
const GAME = `(${readdirSync(`${__dirname}/renderer/games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .join('|')})`;

/** The renderer's folders, lowest first. */
const LAYERS = ['i18n', 'ui', 'state', 'play', 'games', 'screens', 'shell'];
/** Card Battle's folders in the renderer, lowest first. */
const BATTLE_LAYERS = ['cards', 'board', 'campaign', 'learn', 'gauntlet'];

const rendererRules = [
  {
    name: 'no-circles-in-the-page',
    comment: 'Types and lazy imports count too.',
    from: { path: '^renderer/' },
    to: { path: '^renderer/', circular: true },
  },
  ...LAYERS.map((layer, at) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: `^renderer/${layer}/` },
    to: { path: '^renderer/', pathNot: `^renderer/(${LAYERS.slice(0, at + 1).join('|')})/` },
  })),
  ...BATTLE_LAYERS.map((layer, at) => ({
    name: `battle-${layer}-imports-only-lower-layers`,
    from: { path: `^renderer/games/battle/${layer}/` },
    to: {
      path: '^renderer/games/battle/',
      pathNot: `^renderer/games/battle/(${BATTLE_LAYERS.slice(0, at + 1).join('|')})/`,
    },
  })),
  {
    name: 'every-folder-of-battle-is-a-layer',
    from: {},
    to: { path: '^renderer/games/battle/.+/', pathNot: `^renderer/games/battle/(${BATTLE_LAYERS.join('|')})/` },
  },
  {
    name: 'every-module-is-in-a-layer',
    from: {},
    to: { path: '^renderer/', pathNot: `^renderer/(${LAYERS.join('|')})/` },
  },
  {
    name: 'a-board-only-draws',
    from: { path: '^renderer/games/.+/presenter\\.ts$' },
    to: { path: '^renderer/state/|node_modules/pinia/', reachable: true },
  },
  {
    name: 'no-screen-imports-a-screen',
    from: { path: '^renderer/screens/([^/]+)/' },
    to: { path: '^renderer/screens/', pathNot: '^renderer/screens/$1/' },
  },
  {
    name: 'a-game-in-the-page-knows-no-other',
    from: { path: `^renderer/games/${GAME}/` },
    to: { path: `^renderer/games/|^shared/${GAME}/`, pathNot: '^(renderer/games|shared)/$1/' },
  },
  {
    name: 'the-shell-names-no-game',
    from: { path: '^renderer/(main\\.ts|i18n/|ui/|state/|play/|shell/)' },
    to: { path: `^(renderer/games|shared)/${GAME}/` },
  },
  {
    name: 'the-registry-imports-only-manifests',
    from: { path: '^renderer/games/index\\.ts$' },
    to: { path: `^(renderer/games|shared)/${GAME}/`, pathNot: '/manifest\\.ts$' },
  },
  {
    name: 'a-manifest-is-light',
    comment: 'It loads with the menu, so the rest of its game is imported lazily.',
    from: { path: `^renderer/games/${GAME}/(manifest|routes)\\.ts$` },
    to: {
      path: `^(renderer/games|shared)/${GAME}/`,
      pathNot: '/routes\\.ts$',
      dependencyTypesNot: ['type-only', 'dynamic-import'],
    },
  },
];

/** Card Battle's rooms, each with those that it may import. The modules beside them put the rooms together. */
const BATTLE_ROOMS = {
  content: 'content',
  effects: 'content|effects',
  rules: 'content|effects|rules',
  gauntlet: 'content|effects|rules|gauntlet',
  campaign: 'content|effects|rules|gauntlet|campaign',
  lessons: 'content|effects|rules|gauntlet|campaign|lessons',
  ai: 'content|effects|rules|gauntlet|ai',
  'ai/classic': 'content|effects|rules|ai/classic',
  'ai/search': 'content|effects|rules|ai/classic/model|ai/search',
  'ai/coach': 'content|effects|rules|ai/(classic|search|coach)',
};

/** What stands on the games, and which of these each may import. */
const SHARED_ROOMS = { contract: 'contract', coach: 'coach|contract', progress: 'progress|contract' };

const sharedRules = [
  ...Object.entries(BATTLE_ROOMS).map(([room, allowed]) => ({
    name: `battle-${room}-imports-only-lower-rooms`,
    from: { path: `^shared/battle/${room}/` },
    to: { path: '^shared/battle/', pathNot: `^shared/battle/(${allowed})/` },
  })),
  ...Object.entries(SHARED_ROOMS).map(([room, allowed]) => ({
    name: `${room}-imports-only-lower-rooms`,
    from: { path: `^shared/${room}/` },
    to: { path: `^shared/(${Object.keys(SHARED_ROOMS).join('|')})/|^shared/brains`, pathNot: `^shared/(${allowed})/` },
  })),
  {
    name: 'the-two-blackjack-tables-are-apart',
    from: { path: '^shared/blackjack/(classic|casino)/' },
    to: { path: '^shared/blackjack/(classic|casino|brain)/', pathNot: '^shared/blackjack/$1/' },
  },
  {
    name: 'core-imports-only-core',
    from: { path: '^shared/core/' },
    to: { path: '^shared/', pathNot: '^shared/core/' },
  },
  {
    name: 'a-game-imports-only-core',
    comment: 'The list of games and the contract import the games, never the reverse.',
    from: { path: `^shared/${GAME}/` },
    to: { path: '^shared/', pathNot: '^shared/(core|$1)/' },
  },
];

module.exports = {
  forbidden: [
    ...rendererRules,
    ...sharedRules,
    {
      name: 'no-circles-of-folders',
      scope: 'folder',
      from: { path: '^(shared|electron|renderer)' },
      to: { circular: true },
    },
    {
      name: 'no-cycles',
      comment: 'Not even of types. A lazy import is how a manifest reaches its game.',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
    },
    {
      name: 'no-unresolved',
      from: {},
      to: { couldNotResolve: true, pathNot: '^(~icons/|virtual:)' },
    },
    {
      name: 'shared-is-pure',
      comment: 'The rules know nothing of Node, the DOM, Vue, Electron or the database.',
      from: { path: '^shared/' },
      to: { pathNot: '^shared/|node_modules/(zod|pure-rand|@noble/hashes|fast-deep-equal|lru-cache)/' },
    },
    {
      name: 'renderer-stays-in-the-page',
      from: { path: '^renderer/' },
      to: { path: '^(electron|scripts|bench|e2e)/|node_modules/(electron|better-sqlite3)/' },
    },
    {
      name: 'renderer-has-no-node',
      from: { path: '^renderer/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'renderer-decides-nothing',
      comment: 'The host validates, applies the rules and thinks. The page may use their types.',
      from: { path: '^renderer/' },
      to: {
        path: [
          'node_modules/zod/',
          '^shared/(brains|games|contract/requests|core/record|progress/(parts|totals))\\.ts$',
          `^shared/${GAME}/(brain/|ai/|(classic/|casino/)?(definition|rules|schemas)\\.ts)`,
          '^shared/battle/.*(definition|schemas?|/rules)\\.ts$',
        ],
        // They only propose decks and judge cards and tables, which the players may choose freely.
        pathNot: '^shared/battle/ai/(lending|outlook|suggest)\\.ts$',
        ...atRunTime,
      },
    },
    {
      name: 'host-has-no-page',
      from: { path: '^electron/' },
      to: { path: '^(renderer|scripts|bench|e2e)/|node_modules/(vue|pinia)/' },
    },
    {
      name: 'only-the-shell-imports-electron',
      from: { pathNot: '^electron/(main\\.ts|preload\\.ts|shell/)' },
      to: { path: 'node_modules/electron/|^electron/shell/' },
    },
    {
      name: 'only-the-browser-host-opens-a-port',
      from: { pathNot: `^electron/browser/` },
      to: { path: '^electron/browser/|^(node:)?(https?|http2|net|tls|dgram|dns)$' },
    },
    {
      name: 'hosts-go-through-the-backend',
      from: { path: '^electron/(main\\.ts|preload\\.ts|shell/|browser/|hosting/)' },
      to: { path: '^electron/(services|storage|worker)/', pathNot: '^electron/services/backend(-types)?\\.ts$' },
    },
    {
      name: 'storage-is-below-the-services',
      from: { path: '^electron/(storage|transfer|worker)/' },
      to: { path: '^electron/services/' },
    },
    {
      name: 'engine-has-no-database',
      from: { path: '^electron/engine/' },
      to: { path: '^electron/(services|storage)/|node_modules/better-sqlite3/' },
    },
    {
      name: 'no-test-code-in-the-app',
      from: {},
      to: { path: `^(shared|electron|renderer)/.*(${TESTS})` },
    },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // A test may use any folder, and would close circles that the app does not have.
    doNotFollow: { path: `node_modules|${TESTS}` },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
