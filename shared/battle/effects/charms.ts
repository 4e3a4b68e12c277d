import { HAND_SIZE, strengthOf, type Card, type CardType, type Lane } from '../content/card';

/** What everybody can see of a card as it goes into a clash. */
export interface Stance {
  readonly lane: Lane;
  readonly faceUp: boolean;
  /** It came from reserve. */
  readonly called: boolean;
  /** It has won a clash. */
  readonly blooded: boolean;
  /** How many cards its side has on the board, and how many it has lost. */
  readonly standing: number;
  readonly fallen: number;
}

/** How two cards meet, from the side of one of them, whichever cards they are. */
export interface Footing {
  readonly attacking: boolean;
  readonly own: Stance;
  readonly foe: Stance;
}

/** A clash, from one of its two cards. A charm reads nothing else, so its working gives no hidden card away. */
export interface Moment extends Footing {
  readonly card: Card;
  /** Null while the player aims at a face-down card. */
  readonly foeCard: Card | null;
}

type Cards = Pick<Moment, 'card' | 'foeCard'>;

export type Charm =
  /** A bonus to the card's value. `suits` is the part of `when` that reads no card, by which a search sorts clashes. */
  | {
      readonly effect: 'value';
      readonly amount: number;
      when(moment: Moment): boolean;
      suits(footing: Footing): boolean;
    }
  /** Added to its holder's die. */
  | { readonly effect: 'die'; readonly amount: number }
  /** Its holder's attack that would lose by this much or less goes to the dice. */
  | { readonly effect: 'near-miss'; readonly amount: number }
  /** Its holder defends equal values without dice, or wins the coin, unless both sides hold that. */
  | { readonly effect: 'equal' | 'coin' }
  /** Herald leaves its holder's row face down, and turns the other side's up instead, unless that is veiled too. */
  | { readonly effect: 'veil' }
  /** These cards of the other side start face up. */
  | { readonly effect: 'reveal'; readonly lanes: readonly Lane[]; readonly reserves: boolean };

/** Face up before it has fought: by Herald or by a charm. */
const isExposed = ({ faceUp, blooded }: Stance): boolean => faceUp && !blooded;
const isBehind = ({ own, foe }: Footing): boolean => own.fallen > foe.fallen;
const always = (): boolean => true;

function bonus(amount: number, suits: (footing: Footing) => boolean, fits: (cards: Cards) => boolean = always): Charm {
  return { effect: 'value', amount, suits, when: (moment) => fits(moment) && suits(moment) };
}

function typeBonus(type: CardType, amount: number, suits: (footing: Footing) => boolean = always): Charm {
  return bonus(amount, suits, ({ card }) => card.type === type);
}

/**
 * Saved battles name these, and Verify plays them again: a released charm is never changed, only replaced by a new id.
 * A bonus of 1 in most clashes would decide the battle, so each applies seldom until its partners make it common.
 * Check one with `npm run bench -- gauntlet charms`.
 */
export const CHARMS = {
  bellows: typeBonus('ember', 1, ({ attacking }) => attacking),
  pearl: typeBonus('tide', 1, isBehind),
  feather: typeBonus('gale', 1, ({ own, foe }) => own.lane !== foe.lane),
  rampart: typeBonus('stone', 1, ({ attacking }) => !attacking),
  sapling: typeBonus('grove', 1, ({ own }) => own.blooded),
  'new-moon': typeBonus('dusk', 2, ({ own }) => !own.faceUp),

  cloak: bonus(1, ({ attacking, own }) => !attacking && !own.faceUp),
  horn: bonus(1, ({ own }) => own.called && !own.blooded),
  veil: { effect: 'veil' },

  spyglass: { effect: 'reveal', lanes: ['center'], reserves: true },
  'hunters-mark': bonus(1, ({ foe }) => isExposed(foe)),

  'lucky-coin': { effect: 'coin' },
  banner: bonus(1, ({ own }) => isExposed(own)),
  'first-blood': bonus(3, ({ own, foe }) => own.fallen + foe.fallen === 0),
  dagger: bonus(1, ({ attacking, foe }) => attacking && !foe.faceUp),
  laurel: bonus(2, ({ attacking, own }) => !attacking && own.blooded),

  scales: { effect: 'equal' },
  'loaded-die': { effect: 'die', amount: 1 },
  horseshoe: { effect: 'near-miss', amount: 1 },

  keystone: bonus(1, ({ attacking, own }) => !attacking && own.lane === 'center'),
  lance: bonus(1, ({ attacking, own, foe }) => attacking && own.lane === foe.lane),

  candle: bonus(2, ({ own }) => own.fallen === HAND_SIZE - 1),
  grudge: bonus(1, (footing) => footing.attacking && isBehind(footing)),
  sling: bonus(
    1,
    ({ attacking }) => attacking,
    ({ card, foeCard }) => foeCard !== null && strengthOf(foeCard) > strengthOf(card),
  ),
} as const satisfies Record<string, Charm>;

export type CharmId = keyof typeof CHARMS;
export const CHARM_IDS = Object.keys(CHARMS) as [CharmId, ...CharmId[]];
/** In a new run. */
export const MAX_CHARMS = 4;

export function charmWith(held: readonly CharmId[], effect: Charm['effect']): CharmId | undefined {
  return held.find((id) => CHARMS[id].effect === effect);
}

/** The number in a charm's sentence, or 0 if it has none. */
export function amountOf(id: CharmId | undefined): number {
  const charm: Charm | undefined = id && CHARMS[id];
  return charm && 'amount' in charm ? charm.amount : 0;
}
