import * as fc from 'fast-check';
import { FIRST_BATTLE_START } from '@shared/battle/campaign/setups';
import { LANES } from '@shared/battle/content/card';
import { FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { KIT_IDS } from '@shared/battle/gauntlet/limits';
import { ALL_WINS, scriptRun } from '@shared/battle/gauntlet/testing/scripted';
import { LESSONS } from '@shared/battle/lessons/lessons';
import { DRILLS } from '@shared/blackjack/casino/drills';
import type { ReplyOf } from '@shared/contract';
import type { GameUpdate } from '@shared/contract/play';
import { CALL_NAMES, type CallName } from '@shared/contract/requests';
import { Random, seedFromText } from '@shared/core/random';
import { MODES, OUTCOMES } from '@shared/core/terms';
import { GAME_KINDS } from '@shared/games';
import { Connection } from '../storage/connection';
import { dataPaths } from '../storage/paths';
import { audit } from './audit';
import { BATTLE_FOR_TWO, plainMove } from './autoplay';
import { climbToGauntlet, saveRun } from './runs';
import { Session } from './session';

export interface FuzzReport {
  /** By call: how many were accepted and how many refused. */
  readonly calls: Map<string, { accepted: number; refused: number }>;
  readonly refusals: Map<string, number>;
  /** The kinds of game, and the variants, in which a move was accepted. */
  readonly played: Set<string>;
  readonly faults: string[];
}

const STRAY_BETS = [200, 0, 15, -10, 210].map((amount) => ({ type: 'bet', amount }));
const STRAY_MOVES = [
  ...['hit', 'stay', 'deal', 'leave', 'roll', 'abandon', 'concede', 'skip'].map((type) => ({ type })),
  ...['rise', 'decline', 'double', 'split', 'refill'].map((type) => ({ type })),
  { type: 'sit', way: 1 },
  { type: 'add', card: RIVALS[9].deck[0], drop: STARTER_CARDS[0] },
  { type: 'hone', card: STARTER_CARDS[0], values: [2, 2] },
  { type: 'wear', charm: 'veil', replace: 'veil' },
  { type: 'drop', card: STARTER_CARDS[0] },
  { type: 'sacrifice', card: STARTER_CARDS[0], heir: STARTER_CARDS[0] },
  { type: 'accept', card: null, replace: 'veil' },
  ...STRAY_BETS,
  { type: 'reroll', places: [0, 4] },
  { type: 'attack', from: 'left', to: 'right' },
  { type: 'attack', from: 'center', to: 'left' },
  { type: 'take', card: RIVALS[9].deck[0] },
  { type: 'take', card: null },
  { type: 'place', lineup: STARTER_CARDS.slice(0, 3) },
  { type: 'place', lineup: [STARTER_CARDS[0], STARTER_CARDS[0], STARTER_CARDS[0]] },
];
type DrillReply = ReplyOf<'drill.answer'>;

const PLAY_CALLS: CallName[] = ['game.start', 'game.move', 'game.move', 'game.move', 'game.advance', 'game.advance'];

/** Builds requests from what the backend has answered so far, so that many get past the schemas. */
class RequestMaker {
  private readonly games: GameUpdate[] = [];
  private backupName = 'none';
  private importId = 'none';
  private justStarted: GameUpdate | null = null;
  /** Sent first, so that a curtain and a run's stop are met whatever the seed. */
  private readonly openings: [CallName, unknown][] = [
    ['game.start', BATTLE_FOR_TWO],
    ['game.resume', { kind: 'gauntlet', mode: 'regular' }],
  ];
  private readonly asked = { strategy: 0, running: 0, true: 0 };

  constructor(
    private readonly random: Random,
    private readonly junk: readonly unknown[],
  ) {}

  learn(name: unknown, reply: unknown): void {
    if (name === 'backup.create') this.backupName = (reply as { name: string }).name;
    if (name === 'drill.answer')
      this.asked[(reply as DrillReply).next.question.drill] = (reply as DrillReply).next.asked;
    if (name === 'game.start') this.justStarted = reply as GameUpdate;
    if (name === 'import.begin') this.importId = (reply as { importId: string }).importId;
    if (String(name).startsWith('game.') && reply) this.games.splice(0, this.games.push(reply as GameUpdate) - 40);
  }

  next(): [unknown, unknown] {
    const { random, justStarted } = this;
    this.justStarted = null;
    // So that whether a kind of game is played at all, or a curtain met, does not hang on the seed.
    if (justStarted && !justStarted.waitsForOpponent) {
      const { gameId, step, view, curtain } = justStarted;
      return ['game.move', { gameId, step, move: curtain ? { type: 'concede' } : plainMove(view, random) }];
    }
    if (this.openings.length > 0) return this.openings.shift()!;
    const inPlay: CallName[] = this.games.at(-1)?.curtain ? ['game.lift', 'game.lift', 'game.move'] : PLAY_CALLS;
    const name = random.pick(random.below(3) === 0 ? inPlay : CALL_NAMES);
    const request = this.plausible(name);
    const keys = Object.keys(request);
    const junk = random.pick(this.junk);
    switch (random.below(10)) {
      case 0:
        return [random.below(10) === 0 ? random.pick([junk, 'constructor', '__proto__']) : name, junk];
      case 1:
      case 2:
        return [name, { ...request, [random.pick([...keys, 'extra'])]: junk }];
      case 3:
        return [name, Object.fromEntries(Object.entries(request).slice(1))];
      default:
        return [name, request];
    }
  }

  private plausible(name: CallName): Record<string, unknown> {
    const { random, games } = this;
    // An earlier update is stale, and the latest may be out of turn.
    const game = random.below(3) === 0 ? random.pick([...games, undefined]) : games.at(-1);
    const at = { gameId: game?.gameId ?? 1, step: game?.step ?? 1 };
    const canMove = game && !game.outcome && !game.waitsForOpponent && !game.curtain && random.below(4) > 0;
    const move = canMove
      ? plainMove(game.view, random)
      : random.pick(game?.variant === 'casino' && random.below(2) === 0 ? STRAY_BETS : STRAY_MOVES);
    const slot = { kind: random.pick(GAME_KINDS), mode: random.pick(MODES) };
    const rivalId = random.pick(['pip', 'pip', 'pip', RIVALS[5].id, 'nobody']);
    const profileId = 1 + random.below(4);
    const text = random.pick(['Ada', ' ada ', '', '=1+1', '<b>x</b>', "'; --", 'x'.repeat(41), '\ud800']);
    const filter = random.pick([{}, { kind: slot.kind }, { opponent: text, outcome: random.pick(OUTCOMES) }]);
    const level = random.pick(['easy', 'normal']);
    const lesson = random.pick(LESSONS.slice(0, 5));
    const answer = random.pick([lesson.answer, { type: 'attack', from: random.pick(LANES), to: random.pick(LANES) }]);
    const names = { me: text, them: random.pick(['Ben', 'Ben', 'ADA', 'نور']) };
    const duo = { mode: 'duo', names, afresh: random.below(4) === 0, discard: at.gameId };
    const decks = { me: STARTER_CARDS, them: RIVALS[1].deck.slice(random.below(8)) };
    const shoe = random.pick([1, 1, 2, 6, 3]);
    const drill = { drill: random.pick(DRILLS), decks: shoe };
    const starts = [
      { kind: 'battle', mode: 'regular', rivalId },
      { kind: 'battle', mode: 'practice', rivalId, level, seed: text },
      { kind: 'battle', mode: 'regular', rivalId, houseRules: true },
      { kind: 'battle', mode: 'practice', rivalId, level, rules: TABLE_RULES.filter(() => random.below(2) === 0) },
      { kind: random.pick(['battle', 'gauntlet']), mode: 'daily', date: '2027-01-08', retry: random.below(2) === 0 },
      FIRST_BATTLE_START,
      { kind: 'gauntlet', mode: 'regular', rank: 1, kit: 'grove' },
      { kind: 'gauntlet', mode: slot.mode, rank: random.pick([1, 1, 3, 6]), kit: random.pick(KIT_IDS) },
      { kind: 'blackjack', mode: slot.mode },
      { kind: 'blackjack', mode: 'regular', variant: 'casino', decks: shoe },
      { kind: 'blackjack', mode: slot.mode, variant: 'casino', decks: shoe },
      { kind: 'yahtzee', mode: slot.mode, level },
      { kind: 'battle', ...duo, decks, rules: TABLE_RULES.filter(() => random.below(3) === 0) },
      { kind: 'yahtzee', ...duo },
    ];
    const requests: Partial<Record<CallName, Record<string, unknown>>> = {
      'app.reportError': { message: text },
      'app.open': { place: random.pick(['log', 'data-folder']) },
      'app.saveDownload': { token: text },
      'settings.update': { volume: random.fraction() * 1.2 },
      'profile.create': { name: text },
      'profile.rename': { profileId, name: text },
      'profile.switch': { profileId: random.below(8) === 0 ? profileId : 1 },
      'profile.delete': { profileId: profileId + 1 },
      'collection.setDeck': { deck: STARTER_CARDS.slice(random.below(2)) },
      'collection.suggestDeck': { rivalId, houseRules: random.below(2) === 0 },
      'lesson.answer': { lessonId: random.below(8) === 0 ? text : lesson.id, move: answer },
      'gauntlet.claim': {
        clearing: 1 + random.below(2),
        cards: [random.pick(FULL_DECK).id].slice(random.below(8) === 0 ? 1 : 0),
      },
      'game.prepare': starts[0],
      'game.start': random.pick(starts),
      'game.resume': random.below(4) === 0 ? { kind: 'blackjack', mode: slot.mode, variant: 'casino' } : slot,
      'game.move': { ...at, move },
      'game.advance': at,
      'game.lift': at,
      'game.undo': at,
      'game.keepPending': { ...at, pending: [text, null, 3] },
      'game.ending': { gameId: at.gameId },
      'game.seen': { gameId: at.gameId },
      'game.setAside': slot,
      'game.withdraw': random.below(2) === 0 ? { kind: 'blackjack', mode: slot.mode, variant: 'casino' } : slot,
      'duo.score': { kind: slot.kind, names },
      'duo.options': { kind: slot.kind },
      'casino.freshShoe': { decks: shoe },
      'drill.next': drill,
      'drill.answer': {
        ...drill,
        asked: this.asked[drill.drill] + Number(random.below(8) === 0),
        answer: random.pick(['hit', 'stay', 'split', 0, -2, 0.5]),
      },
      'coach.hint': { ...at, inDepth: random.below(4) === 0 },
      'coach.advice': at,
      'coach.review': { gameId: at.gameId, from: random.pick([0, 2, 'last-round']) },
      'puzzle.list': { kind: slot.kind },
      'puzzle.open': at,
      'puzzle.answer': { ...at, move },
      'history.page': { filter, before: 1 + random.below(20) },
      'history.replay': { gameId: at.gameId, reveal: true, from: random.below(30) },
      'history.verify': { gameId: at.gameId },
      'history.exportCsv': { filter, locale: 'en', language: 'en' },
      'stats.daily': { month: random.pick([text, '2026-12']) },
      'backup.restore': {
        name: random.below(8) === 0 ? this.backupName : '../lock.sqlite',
        profile: at.step % 2 ? profileId : 'all',
      },
      'export.profile': { profileId },
      'import.begin': { size: random.pick([0, 2, 2 ** 40]) },
      'import.chunk': { importId: this.importId, offset: random.below(2), bytes: 'e30=' },
      'import.finish': { importId: this.importId },
    };
    return requests[name] ?? {};
  }
}

/** Sends generated requests to a new data folder, and adds what happens to the report. */
export async function fuzzContract(dataDir: string, seed: number, count: number, report: FuzzReport): Promise<void> {
  const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withNullPrototype: true });
  const maker = new RequestMaker(
    new Random(seedFromText(`fuzz ${seed}`)),
    await fc.sample(anything, { seed, numRuns: 500 }),
  );
  // The date deals the daily challenge, so with the real one a seed would not repeat its requests.
  let time = Date.parse('2027-01-08T12:00');
  const session = new Session(dataDir, { now: () => time++ });
  await climbToGauntlet(session);
  // So that a prize is there to be claimed.
  const cleared = scriptRun({ outcomes: ALL_WINS });
  saveRun(dataDir, cleared);
  // And so that a run waits at a stop, which random requests would seldom reach.
  const stops = cleared.flatMap(({ state }, at) => (state.table.phase === 'stop' ? at + 1 : []));
  saveRun(dataDir, cleared.slice(0, stops[Math.abs(seed) % stops.length]));
  const watch = (): Connection => new Connection(dataPaths(dataDir).database, 'read');
  let watcher = watch();
  for (let sent = 0; sent < count; sent++) {
    const [name, request] = maker.next();
    // It changes whenever another connection commits a change.
    const version = watcher.pragma('data_version');
    const reply = await session.backend.call(name, request);
    const label = CALL_NAMES.find((known) => known === name) ?? 'no such call';
    const tally = report.calls.get(label) ?? { accepted: 0, refused: 0 };
    report.calls.set(label, tally);
    tally[reply.ok ? 'accepted' : 'refused']++;
    if (reply.ok) {
      maker.learn(name, reply.value);
      if (name === 'game.move')
        report.played.add((reply.value as GameUpdate).kind).add((reply.value as GameUpdate).variant);
      if (name !== 'backup.restore') continue;
      watcher.close();
      watcher = watch();
      continue;
    }
    const { code } = reply.refusal;
    report.refusals.set(code, (report.refusals.get(code) ?? 0) + 1);
    const described = `${label} ${fc.stringify(request)}`;
    if (['internal-error', 'coach-failed', 'storage-failed'].includes(code))
      report.faults.push(`${code}: ${described}`);
    if (watcher.pragma('data_version') !== version) report.faults.push(`refused but written: ${described}`);
  }
  report.faults.push(...audit(watcher));
  watcher.close();
  await session.close();
}

export function emptyReport(): FuzzReport {
  return { calls: new Map(), refusals: new Map(), played: new Set(), faults: [] };
}
