import { blackjackRules } from '@shared/blackjack/classic/rules';
import { playMove, startGame } from '@shared/core/game';
import { unwrap } from '@shared/core/result';
import { CLASSIC } from '@shared/core/terms';
import { CAREER_EXPORT } from './career';

type Game = Record<string, unknown> & { kind: string; mode: string; seed: string; log: unknown[] };
type Path = readonly (string | number)[];

const career = (): { profile: { cards: unknown[] }; games: Game[] } => JSON.parse(CAREER_EXPORT.toString()) as never;
const { profile, games } = career();
const finished = (kind: string): number => games.findIndex((game) => game.kind === kind && game.outcome);
const [BATTLE, BLACKJACK, YAHTZEE] = ['battle', 'blackjack', 'yahtzee'].map(finished);
const OPEN_SITTING = games.findIndex(({ kind, mode }) => kind === 'blackjack' && mode === 'practice');

/** The first release's sample export, with this text as the value at `path`. */
function withText(path: Path, text: string): string {
  const file = career();
  const holder = path.slice(0, -1).reduce<object>((inner, key) => Reflect.get(inner, key) as object, file);
  Reflect.set(holder, path[path.length - 1], '@@');
  return JSON.stringify(file).split('"@@"').join(text);
}

/** Copies of the item that take about `size` characters, and then `last`. */
function listOf(item: unknown, size: number, last = item): string {
  const text = `${JSON.stringify(item)},`;
  return `[${text.repeat(size / text.length)}${JSON.stringify(last)}]`;
}

function manyKeys(size: number): string {
  return `{${Array.from({ length: size / 13 }, (_, key) => `"k${String(key).padStart(7, '0')}":0`).join()}}`;
}

/** A genuine export whose open Blackjack sitting has gone on for about `size` characters. */
export function withLongSitting(size: number, ...more: unknown[]): string {
  let played = startGame(blackjackRules, { variant: CLASSIC }, games[OPEN_SITTING].seed);
  const entries: string[] = [];
  for (let length = 0; length < size; length += entries[entries.length - 1].length + 1) {
    entries.push(JSON.stringify(played.entry));
    const type = played.state.table.phase === 'player' ? 'stay' : 'deal';
    played = unwrap(playMove(blackjackRules, played.state, 'me', { type }));
  }
  return withText(
    ['games', OPEN_SITTING, 'log'],
    `[${[...entries, ...more.map((entry) => JSON.stringify(entry))].join()}]`,
  );
}

export interface HostileFile {
  readonly name: string;
  /** Where its refusal must point or, if the rest is sound, its first fault. */
  readonly place: RegExp;
  make(size: number): string;
}

function shape(name: string, path: Path, text: (size: number) => string, place: RegExp): HostileFile {
  return { name, place, make: (size) => withText(path, text(size)) };
}

const flood = (item: unknown, last?: unknown) => (size: number) => listOf(item, size, last);
const step = (type: string, ...events: unknown[]): unknown => ({ side: 'me', move: { type }, events });
const eventLike = (game: number, type: string): unknown =>
  games[game].log
    .flatMap((entry) => (entry as { events: { type: string }[] }).events)
    .find((event) => event.type === type);

function repeating(game: number, move: unknown, type: string): (size: number) => string {
  const start = JSON.stringify(games[game].log.slice(0, 3)).slice(0, -1);
  return (size) => `${start},${listOf({ side: 'me', move, events: [eventLike(game, type)] }, size).slice(1)}`;
}

const CARDS = ['profile', 'cards'];
const LOG = ['games', BLACKJACK, 'log'];

/** Exports that are made to cost the most time or memory for their size. */
export const HOSTILE_FILES: readonly HostileFile[] = [
  shape('Cards: `{}`', CARDS, flood({}), /^profile\.cards$/),
  shape('Cards: `0`', CARDS, flood(0), /^profile\.cards$/),
  shape('Cards: one card, over and over', CARDS, flood(profile.cards[0]), /^profile\.cards/),
  shape(
    'Chart: good points, then a bad one',
    ['profile', 'collectionSizes'],
    flood({ at: 0, value: 5 }, 0),
    /^profile\.collectionSizes/,
  ),
  shape('Tallies: keys', ['profile', 'tallies', 'battle'], manyKeys, /^profile\.tallies\.battle/),
  shape('Name: one string', ['profile', 'name'], (size) => `"${'a'.repeat(size)}"`, /^profile\.name$/),
  shape('Time: one number', ['profile', 'createdAt'], (size) => '1'.repeat(size), /^profile\.createdAt$/),
  shape('Unknown field: `[]`', ['extra'], flood([]), /^extra/),
  shape('Unknown field of a game: lists of `{}`', ['games', 0, 'extra'], flood(Array(500).fill({})), /^games\[0]/),
  shape('Games: `{}`', ['games'], flood({}), /^games\[0]\.kind$/),
  shape('Games: good ones, then a bad one', ['games'], flood(games[YAHTZEE], {}), /^games\[\d{2,}]\.kind$/),
  shape('Setup: `0`', ['games', BATTLE, 'setup', 'deck'], flood(0), /\.setup\.deck/),
  shape('Puzzles: `{}`', ['games', BLACKJACK, 'puzzles'], flood({}), /\.puzzles/),
  shape(
    'Puzzles: one puzzle, over and over',
    ['games', BLACKJACK, 'puzzles'],
    flood({ step: 1, grade: 'blunder', solved: false }),
    /\.puzzles/,
  ),
  shape('Log: `[]`', LOG, flood([]), /\.log/),
  shape('Events: `{}`', [...LOG, 1, 'events'], flood({}), /\.log\[1]\.events/),
  shape(
    'Log: short good steps, then a bad one',
    LOG,
    flood(step('stay', ...Array<unknown>(9).fill({ type: 'stayed' })), 0),
    /^games\[\d+]/,
  ),
  shape('Log: one endless hand', LOG, repeating(BLACKJACK, { type: 'hit' }, 'dealt'), /^games\[\d+]$/),
  shape(
    'Log: endless clashes',
    ['games', BATTLE, 'log'],
    repeating(BATTLE, { type: 'concede' }, 'clash'),
    /^games\[\d+]$/,
  ),
  shape(
    'Log: endless turns',
    ['games', YAHTZEE, 'log'],
    repeating(YAHTZEE, { type: 'roll' }, 'scored'),
    /^games\[\d+]$/,
  ),
  shape(
    'Every long list: `[]`',
    ['games', 0],
    (size) =>
      `{${['log', 'puzzles', 'tries'].map((name) => `"${name}":${listOf([], Math.min(size / 3, 5e6))}`).join()}}`,
    /^games\[0]/,
  ),
  shape('Line breaks', ['extra'], (size) => `${'\n'.repeat(size)}[${'0,'.repeat(3000)}0]`, /^extra/),
  {
    name: 'A genuine sitting with a bad last step',
    place: /\.log\[\d+]$/,
    make: (size) => withLongSitting(size, 0),
  },
];
