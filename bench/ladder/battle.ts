import { battleBrain, lineupMix } from '@shared/battle/brain';
import type { TypedCard } from '@shared/battle/card';
import { seedFromText } from '@shared/core/seed';
import { SHARE, type Level } from '@shared/core/terms';
import { estimateOf, formatEstimate, printTable } from '../report';
import { playBattle, randomDeck, type Player } from './battles';

const DECK_SIZE = 10;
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
    const hand = String(knowledge.hand.map(({ id }) => id).sort());
    const mix = mixes.get(hand) ?? lineupMix(knowledge, level);
    mixes.set(hand, mix);
    return { type: 'place', lineup: random.pickByChance(mix).cards };
  };
}

/** One deal, played twice with the seats swapped. */
function playDeal(deck: readonly TypedCard[], player: Player, rival: Player, name: string): number {
  const decks = { me: deck, them: deck };
  const seed = seedFromText(name);
  const first = playBattle(decks, { me: player, them: rival }, seed);
  const second = playBattle(decks, { me: rival, them: player }, seed);
  return (first + 1 - second) / 2;
}

export function battleLadder(): void {
  const shares = PAIRINGS.map((): number[] => []);
  for (let round = 0; round < DECKS; round++) {
    const deck = randomDeck(DECK_SIZE, `ladder deck ${round}`);
    const players = {
      easy: playerAt('easy'),
      normal: playerAt('normal'),
      hard: playerAt('hard'),
      master: playerAt('master'),
    };
    for (let deal = 0; deal < DEALS_PER_DECK; deal++) {
      PAIRINGS.forEach(([level, below], at) =>
        shares[at].push(playDeal(deck, players[level], players[below], `deal ${round} ${deal}`)),
      );
    }
  }
  console.log(
    `Card Battle: ${DECKS * DEALS_PER_DECK} deals on ${DECKS} equal decks of ${DECK_SIZE} cards, ` +
      'each played from both seats, with 95% confidence intervals\n',
  );
  printTable(
    ['Level', 'Against', 'Share', 'Stronger'],
    PAIRINGS.map((pairing, at) => {
      const share = estimateOf(shares[at]);
      return [...pairing, formatEstimate(share), share.mean - share.margin > SHARE.tie ? 'yes' : 'no'];
    }),
  );
}
