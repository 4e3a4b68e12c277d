import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { Random } from '../core/random';
import { ALL_CARDS, type PlayingCard } from './cards';

export class EmptyDeckError extends Error {
  constructor() {
    super('The deck is empty: shuffle it before dealing again.');
  }
}

/** A deck of playing cards. A new one holds all 52, in order of suit and rank. */
export class Deck {
  private readonly random: Random;
  private undealt: PlayingCard[];

  /**
   * @param random Decides every shuffle. By default it is seeded from the system's secure source.
   * @param undealt The cards that are left of a deck that was put down earlier, top first.
   */
  constructor(random = new Random(bytesToHex(randomBytes(16))), undealt: readonly PlayingCard[] = ALL_CARDS) {
    this.random = random;
    this.undealt = [...undealt];
  }

  /** Takes the top card, which is not dealt again until a shuffle. */
  deal(): PlayingCard {
    const top = this.undealt.shift();
    if (!top) throw new EmptyDeckError();
    return top;
  }

  numLeft(): number {
    return this.undealt.length;
  }

  /** Takes back all 52 cards and puts them in a new order. */
  shuffle(): void {
    this.shuffleAllBut([]);
  }

  /** For the middle of a hand: the cards on the table stay out of the new deck. */
  shuffleAllBut(keptOut: readonly PlayingCard[]): void {
    this.undealt = this.random.shuffled(ALL_CARDS.filter((card) => !keptOut.includes(card)));
  }

  /** The cards not yet dealt, top first. */
  order(): PlayingCard[] {
    return [...this.undealt];
  }
}
