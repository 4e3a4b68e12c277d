// Whether the chance that Card Battle's coach gives is what following it earns.
import { battleBrain } from '@shared/battle/ai';
import type { TypedCard } from '@shared/battle/content/card';
import { houseRulesOf } from '@shared/battle/campaign/houses';
import { cardById } from '@shared/battle/content/catalog';
import { FIRST_RELEASE } from '@shared/battle/content/first-release';
import { RIVALS } from '@shared/battle/content/rivals';
import type { BattleSetup } from '@shared/battle/rules/model';
import { sumOf } from '@shared/core/numbers';
import { seedFromText } from '@shared/core/random';
import { LEVELS, type Level } from '@shared/core/terms';
import {
  friendly,
  playBattle,
  playerAt,
  randomDeck,
  RESERVES_AND_HERALD,
  type Decks,
  type Player,
} from './support/battles';
import { meanOf, predicted, range, report, runParts, scaled, type Figure } from './support/measure';

const BANDS = 5;

/** A rung's deck, filled up from the rungs below it. They are the first release's, which no rebalancing moves. */
function deckAt(rung: number, size = 8): TypedCard[] {
  const ladder = FIRST_RELEASE.rivals.slice(0, rung + 1).flatMap(({ deck }) => deck.toReversed());
  return [...new Set(ladder.reverse())].slice(0, size);
}

/** Early, halfway up, and the two masters' decks. */
const MATCH_UPS: readonly Decks[] = [
  { me: deckAt(1, 7), them: deckAt(0) },
  { me: deckAt(4, 10), them: deckAt(5) },
  { me: deckAt(8), them: deckAt(9) },
];

interface Followed {
  /** The chance that the coach gave at each of the player's moves. */
  readonly given: readonly number[];
  readonly result: number;
}

function follow(setup: BattleSetup, level: Level, assumed: Level, name: string): Followed {
  const given: number[] = [];
  const me: Player = (knowledge) => {
    const [{ move, share }] = battleBrain.weigh!({ ...knowledge, theirLevel: assumed })!.choices;
    given.push(share);
    return move;
  };
  return { given, result: playBattle(setup, { me, them: playerAt(level) }, seedFromText(name)).share };
}

function followCoach(level: Level, assumed: Level): Followed[] {
  return MATCH_UPS.flatMap((decks, matchUp) =>
    range(scaled(667)).map((battle) => follow(friendly(decks), level, assumed, `coach ${level} ${matchUp} ${battle}`)),
  );
}

type Choice = (chance: number, move: number) => boolean;
const isLineup: Choice = (_, move) => move === 0;

/** The moves of one battle share its result, so the error is counted by battles. */
function compare(name: string, followed: readonly Followed[], counts: Choice, slack?: number): Figure {
  const battles = followed.map(({ given, result }) => ({ given: given.filter(counts), result }));
  const chances = battles.flatMap(({ given }) => given);
  const gaps = battles.map(({ given, result }) => sumOf(given.map((chance) => result - chance)));
  const gap = sumOf(gaps) / chances.length;
  const error = Math.hypot(...gaps.map((each, at) => each - gap * battles[at].given.length)) / chances.length;
  return predicted(name, meanOf(chances), { value: meanOf(chances) + gap, margin: 1.96 * error }, slack);
}

function calibration(level: Level): void {
  const battles = followCoach(level, level);
  const bands = range(BANDS).map((band) => {
    const name = `Moves given ${(100 * band) / BANDS} to ${(100 * (band + 1)) / BANDS}%`;
    return compare(name, battles, (chance) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
  });
  report(`The result against ${level}, beside the chance given`, [compare('Lineups', battles, isLineup), ...bands]);
}

/** Shows that the check can fail. */
function control(): void {
  const { value, least, most } = compare('', followCoach('normal', 'easy'), isLineup);
  const outside = Math.max(least! - value, value - most!);
  report('Advice for easy, against normal', [{ name: 'Outside what the check allows, by', value: outside, least: 0 }]);
}

/** A quarter of the battles are under Reserves and Herald, and the rest under a rival's house rules, against its deck. */
function underRules(level: Level): void {
  const battles = range(scaled(800)).map((battle) => {
    const { id, deck } = RIVALS[Math.floor(battle / 4) % RIVALS.length];
    const decks = { me: randomDeck(7 + (battle % 3), `followed deck ${battle}`), them: deck.map(cardById) };
    const rules = battle % 4 === 0 ? RESERVES_AND_HERALD.rules : houseRulesOf(id);
    return follow(friendly(decks, { ...RESERVES_AND_HERALD, rules }), level, level, `followed ${level} ${battle}`);
  });
  report(`The result against ${level} under table rules, beside the chance given`, [
    compare('Lineups', battles, isLineup, 0.03),
    compare('All moves', battles, () => true, 0.03),
  ]);
}

const atEachLevel = LEVELS.flatMap((level) => [
  [level, () => calibration(level)],
  [`${level}-rules`, () => underRules(level)],
]);
await runParts({ ...Object.fromEntries(atEachLevel), control });
