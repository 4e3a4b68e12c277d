import { battleBrain, lineupMix } from '@shared/battle/brain';
import { seedFromText } from '@shared/core/seed';
import { SHARE, type Level } from '@shared/core/terms';
import { estimateOf, formatEstimate, printTable, type Estimate } from '../report';
import { playBattle, randomDeck, type Decks, type Player } from './battles';

const DECKS = 6;
const DEALS_PER_DECK = 80;
const PAIRINGS: readonly (readonly [Level, Level])[] = [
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
function playDeal(decks: Decks, player: Player, rival: Player, name: string): number {
  const seed = seedFromText(name);
  const first = playBattle(decks, { me: player, them: rival }, seed);
  const second = playBattle(decks, { me: rival, them: player }, seed);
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
function sharesOn(decksAt: (round: number) => Decks): Estimate[] {
  const shares = PAIRINGS.map((): number[] => []);
  for (let round = 0; round < DECKS; round++) {
    const decks = decksAt(round);
    const players = {
      easy: playerAt('easy'),
      normal: playerAt('normal'),
      hard: playerAt('hard'),
      master: playerAt('master'),
    };
    for (let deal = 0; deal < DEALS_PER_DECK; deal++) {
      PAIRINGS.forEach(([level, below], at) =>
        shares[at].push(playDeal(decks, players[level], players[below], `deal ${round} ${deal}`)),
      );
    }
  }
  return shares.map(estimateOf);
}

export function battleLadder(): void {
  const columns = Object.values(MATCH_UPS).map(sharesOn);
  console.log(
    `Card Battle: ${DECKS * DEALS_PER_DECK} deals on ${DECKS} pairs of decks for each column, ` +
      'each played from both seats, with 95% confidence intervals\n',
  );
  printTable(
    ['Level', 'Against', ...Object.keys(MATCH_UPS), 'Stronger in all'],
    PAIRINGS.map((pairing, at) => {
      const shares = columns.map((column) => column[at]);
      const isStronger = shares.every(({ mean, margin }) => mean - margin > SHARE.tie);
      return [...pairing, ...shares.map((share) => formatEstimate(share)), isStronger ? 'yes' : 'no'];
    }),
  );
}
