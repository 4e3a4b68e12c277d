import type { Language } from '.';
import type host from './en/host.json';

// Native menus, spreadsheets and the engine need words where there is no page. Vite gathers the files, and the globs are
// inside functions so that a script that runs without Vite can still load this module.

export type HostWords = typeof host;
type Named = Partial<Record<string, { readonly name: string }>>;

export function hostWords(language: Language): HostWords {
  return import.meta.glob<HostWords>('./*/host.json', { eager: true, import: 'default' })[`./${language}/host.json`];
}

/** Of a card or a rival. */
export function nameOf(id: string, language: Language): string | undefined {
  const files = import.meta.glob<{ cards: Named; rivals: Named }>('./*/cards.json', { eager: true, import: 'cards' });
  const { cards, rivals } = files[`./${language}/cards.json`];
  return (cards[id] ?? rivals[id])?.name;
}

export function filled(text: string, blanks: Readonly<Record<string, string>>): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => blanks[name]);
}
