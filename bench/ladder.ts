// How strong the levels are: each against the one below it, and master against a rival who knows its whole strategy.
import { newCampaign } from '@shared/battle/campaign/campaign';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import type { Card } from '@shared/battle/content/card';
import { cardById, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS, type Rival } from '@shared/battle/content/rivals';
import type { Terms } from '@shared/battle/effects/table-rules';
import { deriveSeed, Random, seedFromText, type Seed } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { LEVELS, SHARE, type Level, type Side } from '@shared/core/terms';
import { yahtzeeBrain } from '@shared/yahtzee/brain';
import { turnsLeft, yahtzeeRules } from '@shared/yahtzee/rules';
import {
  friendly,
  playBattle,
  playerAt,
  randomDeck,
  RESERVES_AND_HERALD,
  TALENTS,
  type Decks,
} from './support/battles';
import { sureShare } from './support/best-reply';
import { brief, estimateOf, range, report, runParts, scaled, type Figure } from './support/measure';

/** Plays a deal and gives the share of `me`. */
type Deal = (levels: Record<Side, Level>) => number;

/** Each deal is played twice, with the seats swapped. The whole interval must lie above an even share. */
function stepsUp(name: string, deals: readonly Deal[], least = 0): Figure[] {
  return LEVELS.slice(1).map((level, at) => {
    const below = LEVELS[at];
    const shares = deals.map((play) => (play({ me: level, them: below }) + 1 - play({ me: below, them: level })) / 2);
    const share = estimateOf(shares);
    return { name: `${name}: ${level} against ${below}`, ...share, least: Math.max(least, SHARE.tie + share.margin) };
  });
}

function battlesOn(decksAt: (round: number) => Decks, terms?: Terms): Deal[] {
  return range(scaled(6)).flatMap((round) =>
    range(scaled(80)).map((deal): Deal => ({ me, them }) => {
      const players = { me: playerAt(me), them: playerAt(them) };
      return playBattle(friendly(decksAt(round), terms), players, seedFromText(`deal ${round} ${deal}`)).share;
    }),
  );
}

function equalDecks(round: number): Decks {
  const deck = randomDeck(10, `ladder deck ${round}`);
  return { me: deck, them: deck };
}

function unequalDecks(size: number, theirSize: number, round: number): Decks {
  return { me: randomDeck(size, `ladder rival ${round}`), them: randomDeck(theirSize, `ladder player ${round}`) };
}

/** A rival has eight or nine cards. A player has ten, or about 25 by the last rivals if none is benched. */
function battle(): void {
  const againstTen = battlesOn((round) => unequalDecks(8 + (round % 2), 10, round));
  const againstMany = battlesOn((round) => unequalDecks(8, 25, round));
  report("Card Battle: the higher level's share", [
    ...stepsUp('Equal, 10', battlesOn(equalDecks)),
    ...stepsUp('8 or 9 against 10', againstTen),
    ...stepsUp('8 against 25', againstMany),
  ]);
}

function tables(): void {
  report(
    "Under Reserves and Herald: the higher level's share",
    stepsUp('Equal, 10', battlesOn(equalDecks, RESERVES_AND_HERALD)),
  );
}

function talents(): void {
  report(
    "With Talents and Showdown too: the higher level's share",
    stepsUp('Equal, 10', battlesOn(equalDecks, TALENTS), 0.56),
  );
}

function playYahtzee(seed: Seed, levels: Record<Side, Level>): number {
  const thinking = new Random(deriveSeed(seed, 'thinking'));
  let table = yahtzeeRules.lay({ variant: 'classic', level: levels.them });
  for (let side; (side = yahtzeeRules.toMove(table));) {
    const move = yahtzeeBrain.chooseMove(yahtzeeRules.knowledge(table, side), levels[side], thinking);
    // A stream for each roll of each turn keeps the two games of a deal in step after their choices part.
    const dice = new Random(deriveSeed(seed, `${turnsLeft(table)}/${table.dice ? table.rerolls : 'first'}`));
    table = unwrap(yahtzeeRules.decide(table, side, move, dice)).reduce(yahtzeeRules.evolve, table);
  }
  return SHARE[yahtzeeRules.outcome(table, 'me')!];
}

function yahtzee(): void {
  const seeds = range(scaled(10_000)).map((deal) => seedFromText(`deal ${deal}`));
  const deals = seeds.map(
    (seed): Deal =>
      (levels) =>
        playYahtzee(seed, levels),
  );
  report("Yahtzee Lite: the higher level's share", stepsUp('Dice', deals));
}

function bestReply(): void {
  const figures = [5, 5, 6, 7, 7, 8, 8].slice(0, scaled(7)).map((size, at) => {
    const deck = randomDeck(size, `best reply deck ${at}`);
    const beside = LEVELS.slice(0, -1).map((level) => `${level} ${brief(sureShare(level, deck, deck))}`);
    return { name: `${size} cards`, value: sureShare('master', deck, deck), least: 0.48, beside: beside.join(', ') };
  });
  report('The share that master keeps against the best reply, on equal decks. An equilibrium keeps 0.5', figures);
}

/** The deck that the app suggests against a rival, to a player who owns 25 cards, as is usual by the masters. */
function challengerOf(rival: Rival): Card[] {
  const below = RIVALS.slice(0, RIVALS.indexOf(rival)).flatMap(({ deck }) => deck);
  const winnings = new Random(seedFromText(`challenger ${rival.id}`)).shuffled([...new Set(below)]);
  const owned = [...new Set([...STARTER_CARDS, ...winnings])].slice(0, 25);
  return suggestDeck({ ...newCampaign(), owned }, rival.id).map(cardById);
}

/** Unequal decks have no known value, but no play can take from the other deck what that deck is sure of. */
function masters(): void {
  const figures = RIVALS.filter(({ level }) => level === 'master').map((rival) => {
    const [deck, theirDeck] = [rival.deck.map(cardById), challengerOf(rival)];
    const kept = sureShare('master', deck, theirDeck);
    // The better the other deck is played, the closer the ceiling comes to the value.
    const ceiling = 1 - sureShare('master', theirDeck, deck, scaled(10));
    return { name: rival.id, value: ceiling - kept, most: 0.04, beside: `It keeps ${brief(kept)}` };
  });
  report("The most that master gives away to the best reply, on the ladder's decks", figures);
}

await runParts({ battle, tables, talents, yahtzee, 'best-reply': bestReply, masters }, [
  'battle',
  'tables',
  'talents',
  'yahtzee',
]);
