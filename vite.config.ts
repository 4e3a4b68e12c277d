import { fileURLToPath } from 'node:url';
import vueI18n from '@intlify/unplugin-vue-i18n/vite';
import vue from '@vitejs/plugin-vue';
import icons from 'unplugin-icons/vite';
import { defineConfig, normalizePath, runnerImport, type Plugin, type PluginOption } from 'vite';

const folder = (name: string): string => normalizePath(fileURLToPath(new URL(name, import.meta.url)));

export const alias = { '@shared': folder('shared'), '@renderer': folder('renderer') };

type Entry = { emblem?: string; emblems?: string[] };

/** A module of the icons that a list's entries name, so that the bundle holds these alone of the set's thousands. */
function emblems(name: string, file: string, list: string): Plugin {
  const id = `virtual:emblems/${name}`;
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    async load(source) {
      if (source !== `\0${id}`) return null;
      this.addWatchFile(folder(file));
      const { module } = await runnerImport<Record<string, Record<string, Entry> | Map<string, Entry>>>(folder(file));
      const entries = module[list] instanceof Map ? [...module[list].values()] : Object.values(module[list]);
      const names = entries.flatMap((entry) => entry.emblems ?? entry.emblem);
      const imports = names.map((icon, at) => `import icon${at} from '~icons/game-icons/${icon}';`);
      return `${imports.join('')} export default { ${names.map((icon, at) => `'${icon}': icon${at}`).join()} };`;
    },
  };
}

export const forComponents = (): PluginOption[] => [
  vue(),
  icons({ compiler: 'vue3', collectionsNodeResolvePath: folder('.') }),
  emblems('cards', 'shared/battle/content/catalog.ts', 'FULL_DECK'),
  emblems('charms', 'renderer/games/battle/cards/art/charm-art.ts', 'CHARM_ART'),
  emblems('talents', 'renderer/games/battle/cards/art/talent-art.ts', 'TALENT_ART'),
  emblems('scenes', 'renderer/games/battle/cards/scenery/scenes.ts', 'SCENES'),
];

/** The renderer. The hosts' bundles are described in scripts/build/main.ts. */
export default defineConfig({
  root: folder('renderer'),
  // Relative, because the browser host serves the app below its secret.
  base: './',
  cacheDir: folder('.cache/vite'),
  resolve: { alias },
  plugins: [
    forComponents(),
    // Messages are compiled here, so that the page carries no message compiler.
    // The pattern holds no folder, whose name could have a glob's own characters in it.
    vueI18n({ include: '**/locales/*/*.json', exclude: '**/lines.json', dropMessageCompiler: true }),
  ],
  build: {
    outDir: folder('dist/renderer'),
    emptyOutDir: true,
    // The content security policy allows fonts from files only.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    // A file costs more to ask for than a small one does to read, so there is one style sheet, and few small scripts.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'shell', tags: ['$initial'] },
            { debugName: 'languages', name: (id) => /locales.(\w+).(?!lines)\w+\.json/.exec(id)?.[1] ?? null },
            { name: 'icons', test: /~icons.lucide/ },
            { name: 'cards', test: /renderer.games.battle.cards.faces.[^/\\]+$/ },
          ],
        },
      },
    },
  },
});
