import { newCampaign } from '@shared/battle/campaign/campaign';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import type { Card } from '@shared/battle/content/card';
import { cardById, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS, type Rival } from '@shared/battle/content/rivals';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { LEVELS, type Level } from '@shared/core/terms';
import { verdict } from '../parts/targets';
import { printTable } from '../report';
import { randomDeck } from './battles';
import { sureShare } from './best-reply';

const LEAST_SURE_SHARE = 0.48;
const EQUAL_DECKS = [5, 5, 6, 7, 7, 8, 8];
/** About what a player owns on reaching the masters. */
const OWNED_CARDS = 25;
/** The better the other deck is played, the closer the ceiling comes to the value. */
const CEILING_EFFORT = 10;

export function onEqualDecks(): void {
  const rows = EQUAL_DECKS.map((size, at) => {
    const deck = randomDeck(size, `best reply deck ${at}`);
    const shares = LEVELS.map((level) => sureShare(level, deck, deck));
    const isMet = shares[LEVELS.indexOf('master')] >= LEAST_SURE_SHARE;
    return [size, ...shares.map((share) => share.toFixed(3)), verdict(isMet)];
  });
  console.log('Card Battle: the share kept against the best reply, on equal decks. An equilibrium keeps 0.500\n');
  printTable(['Cards', ...LEVELS, `${LEAST_SURE_SHARE} met`], rows);
}

/** The deck that the app suggests against a rival, to a player who has won some cards of the rivals below it. */
function challengerOf(rival: Rival): Card[] {
  const below = RIVALS.slice(0, RIVALS.indexOf(rival)).flatMap(({ deck }) => deck);
  const winnings = new Random(seedFromText(`challenger ${rival.id}`)).shuffled([...new Set(below)]);
  const owned = [...new Set([...STARTER_CARDS, ...winnings])].slice(0, OWNED_CARDS);
  return suggestDeck({ ...newCampaign(), owned }, rival.id).map(cardById);
}

function randomRow(size: number, theirSize: number): [string, Card[], Card[]] {
  return ['Random decks', randomDeck(size, `unequal ${size}`), randomDeck(theirSize, `unequal theirs ${theirSize}`)];
}

/** Unequal decks have no known value, but no play can take from the other deck what that deck is sure of. */
export function onLadderDecks(): void {
  const masters = RIVALS.filter(({ level }) => level === 'master').map((rival): [string, Card[], Card[]] => [
    rival.id,
    rival.deck.map(cardById),
    challengerOf(rival),
  ]);
  const rows = [...masters, randomRow(8, 10), randomRow(9, 10)].map(([name, deck, theirDeck]) => {
    const shareOf = (level: Level): number => sureShare(level, deck, theirDeck);
    const [normal, master] = [shareOf('normal'), shareOf('master')];
    const ceiling = 1 - sureShare('master', theirDeck, deck, CEILING_EFFORT);
    const figures = [normal, master, ceiling, ceiling - master].map((figure) => figure.toFixed(3));
    return [name, `${deck.length} against ${theirDeck.length}`, ...figures];
  });
  console.log('Card Battle: the share kept against the best reply, on decks as the ladder has them\n');
  printTable(['Deck', 'Cards', 'normal', 'master', 'Perfect play, at most', 'Master gives away, at most'], rows);
}
