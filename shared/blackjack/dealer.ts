import type { Random } from '../core/random';
import type { Side } from '../core/terms';
import type { PlayingCard } from './cards';
import { Deck } from './deck';
import { DEALER_STAYS_AT, endingOf, isBlackjack, isBust, totalOf } from './hand';
import type { BlackjackEvent, BlackjackTable } from './model';
import { evolve } from './table';

/** Carries out one move with a `Deck`, and writes down what happens. The table that it is given does not change. */
export class Dealer {
  readonly events: BlackjackEvent[] = [];
  private table: BlackjackTable;
  private readonly deck: Deck;

  constructor(table: BlackjackTable, random: Random) {
    this.table = table;
    this.deck = new Deck(random, table.deck);
  }

  open(): void {
    this.deck.shuffle();
    this.record({ type: 'shuffled', order: this.deck.order() });
    this.deal();
  }

  deal(): void {
    this.record({ type: 'hand-begun' });
    this.dealTo('me');
    this.dealTo('them');
    this.dealTo('me');
    this.record({ type: 'hole-dealt', card: this.draw() });
    if (isBlackjack(this.table.player) || isBlackjack(this.table.dealer)) this.settleAtOnce();
  }

  hit(): void {
    this.dealTo('me');
    if (isBust(this.table.player)) this.settleAtOnce();
  }

  stay(): void {
    this.record({ type: 'stayed' });
    this.record({ type: 'hole-shown' });
    while (totalOf(this.table.dealer).total < DEALER_STAYS_AT) this.dealTo('them');
    this.settle();
  }

  leave(): void {
    this.record({ type: 'left' });
  }

  private settleAtOnce(): void {
    this.record({ type: 'hole-shown' });
    this.settle();
  }

  private settle(): void {
    this.record({ type: 'settled', ending: endingOf(this.table.player, this.table.dealer) });
  }

  private dealTo(side: Side): void {
    this.record({ type: 'dealt', to: side, card: this.draw() });
  }

  private draw(): PlayingCard {
    if (this.deck.numLeft() === 0) {
      this.deck.shuffleAllBut([...this.table.player, ...this.table.dealer]);
      this.record({ type: 'shuffled', order: this.deck.order() });
    }
    return this.deck.deal();
  }

  private record(event: BlackjackEvent): void {
    this.events.push(event);
    this.table = evolve(this.table, event);
  }
}
