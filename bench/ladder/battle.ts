import { battleBrain, lineupMix } from '@shared/battle/ai';
import type { Terms } from '@shared/battle/effects/table-rules';
import { seedFromText } from '@shared/core/seed';
import { SHARE, type Level } from '@shared/core/terms';
import { verdict } from '../parts/targets';
import { estimateOf, formatEstimate, printTable, type Estimate } from '../report';
import { playBattle, randomDeck, RESERVES_AND_HERALD, type Decks, type Player } from './battles';

const DECKS = 6;
const DEALS_PER_DECK = 80;
type Pairing = readonly [Level, Level];
const PAIRINGS: readonly Pairing[] = [
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['master', 'hard'],
  ['master', 'normal'],
];

/** Plays as in the app, but works out the mix of a hand only once. It serves one pair of decks. */
function playerAt(level: Level): Player {
  const mixes = new Map<string, ReturnType<typeof lineupMix>>();
  return (knowledge, random) => {
    if (knowledge.task !== 'place') return battleBrain.chooseMove(knowledge, level, random);
    // It sits in both seats, whose decks may share cards.
    const hand = `${knowledge.deck.length} ${String(knowledge.hand.map(({ id }) => id).sort())}`;
    const mix = mixes.get(hand) ?? lineupMix(knowledge, level);
    mixes.set(hand, mix);
    return { type: 'place', lineup: random.pickByChance(mix).cards };
  };
}

/** One deal, played twice with the seats swapped, so that each player holds each deck. */
function playDeal(decks: Decks, player: Player, rival: Player, name: string, terms?: Terms): number {
  const seed = seedFromText(name);
  const first = playBattle(decks, { me: player, them: rival }, seed, terms);
  const second = playBattle(decks, { me: rival, them: player }, seed, terms);
  return (first + 1 - second) / 2;
}

function equalDecks(size: number, round: number): Decks {
  const deck = randomDeck(size, `ladder deck ${round}`);
  return { me: deck, them: deck };
}

function unequalDecks(size: number, theirSize: number, round: number): Decks {
  return { me: randomDeck(size, `ladder rival ${round}`), them: randomDeck(theirSize, `ladder player ${round}`) };
}

/** A rival has eight or nine cards. A player has ten, or about 25 by the last rivals if none is benched. */
const MATCH_UPS: Record<string, (round: number) => Decks> = {
  'Equal, 10': (round) => equalDecks(10, round),
  '8 or 9 against 10': (round) => unequalDecks(8 + (round % 2), 10, round),
  '8 against 25': (round) => unequalDecks(8, 25, round),
};

/** By pairing. */
function sharesOn(decksAt: (round: number) => Decks, pairings: readonly Pairing[], terms?: Terms): Estimate[] {
  const shares = pairings.map((): number[] => []);
  for (let round = 0; round < DECKS; round++) {
    const decks = decksAt(round);
    const players = {
      easy: playerAt('easy'),
      normal: playerAt('normal'),
      hard: playerAt('hard'),
      master: playerAt('master'),
    };
    for (let deal = 0; deal < DEALS_PER_DECK; deal++) {
      pairings.forEach(([level, below], at) =>
        shares[at].push(playDeal(decks, players[level], players[below], `deal ${round} ${deal}`, terms)),
      );
    }
  }
  return shares.map(estimateOf);
}

function printLadder(title: string, matchUps: typeof MATCH_UPS, pairings: readonly Pairing[], terms?: Terms): void {
  const columns = Object.values(matchUps).map((decksAt) => sharesOn(decksAt, pairings, terms));
  console.log(
    `${title}: ${DECKS * DEALS_PER_DECK} deals on ${DECKS} pairs of decks for each column, ` +
      'each played from both seats, with 95% confidence intervals\n',
  );
  printTable(
    ['Level', 'Against', ...Object.keys(matchUps), 'Stronger in all'],
    pairings.map((pairing, at) => {
      const shares = columns.map((column) => column[at]);
      const isStronger = shares.every(({ mean, margin }) => mean - margin > SHARE.tie);
      return [...pairing, ...shares.map((share) => formatEstimate(share)), verdict(isStronger)];
    }),
  );
}

export function battleLadder(): void {
  printLadder('Card Battle', MATCH_UPS, PAIRINGS);
}

/** The second column's decks are of the Gauntlet's sizes. */
export function tablesLadder(): void {
  const matchUps = { 'Equal, 10': MATCH_UPS['Equal, 10'], '7 against 6': (round: number) => unequalDecks(7, 6, round) };
  printLadder('Card Battle under Reserves and Herald', matchUps, PAIRINGS.slice(0, -1), RESERVES_AND_HERALD);
}
