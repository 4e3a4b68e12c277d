import type { Card, PoolCard } from '../content/card';

/**
 * The words in which table rules, talents and charms are written. The rules, the search and the board know these words,
 * and no entry. A table rule is held by every card, a charm by every card of its side, and a talent by one card.
 */

export const CENTER = 1;
/** The lane of a card that waits. */
export const IN_RESERVE = -1;

/** What everybody can see of a card. */
export interface Stance {
  readonly army: Army;
  /** 0 to 2, from the left. */
  readonly lane: number;
  readonly faceUp: boolean;
  /** It lies broken in its lane or, if it has `vacated` it, has gone elsewhere. */
  readonly destroyed: boolean;
  readonly vacated: boolean;
  /** It came from reserve, and it has won a clash. */
  readonly called: boolean;
  readonly blooded: boolean;
  readonly marks: number;
}

export interface Army {
  readonly foe: Army;
  readonly row: readonly Stance[];
  readonly reserve: readonly Stance[];
  /** How many of its cards are destroyed, and how many are not. */
  readonly fallen: number;
  readonly left: number;
  /** The table's rules and its own charms. */
  readonly holds: readonly string[];
  readonly traits: Readonly<Record<Trait, number>>;
}

export interface Scene {
  readonly own: Stance;
  readonly card: Card;
}

/** A clash, from one of its two cards. An effect reads nothing else, so it gives no hidden card away. */
export interface Meeting extends Scene {
  readonly foe: Stance;
  /** Null while a side aims at a face-down card. */
  readonly foeCard: Card | null;
  readonly attacking: boolean;
  /** The card that has the effect: another than `own` for an aura. */
  readonly holder: Stance;
  /** At the moments `lose` and `slain`: how far apart the values were. */
  readonly margin: number;
}

/** What is so for the whole battle. Amounts add up. */
export const NO_TRAITS = {
  /** So many cards wait, to be called. */
  reserves: 0,
  /** Talents work. */
  talents: 0,
  /** The lower value wins. */
  reverse: 0,
  /** It reaches the far corner. */
  far: 0,
  /** A card that can reach it may attack only such a card. */
  taunt: 0,
  /** Its side wins the coin, unless both have this. */
  coin: 0,
  /** It defends equal values without dice. */
  equal: 0,
  /** Added to its die. */
  die: 0,
  /** Its attack that would lose by this much or less goes to the dice. */
  'near-miss': 0,
  /** Herald leaves its side's row face down. */
  veiled: 0,

  // The rest work between a run's battles.
  /** Lives paid to take it, and lives that a loss costs beyond the one. */
  toll: 0,
  stake: 0,
  /** After a win: each card that stands marked by this much gains 1, and the weakest card gains this. */
  rings: 0,
  runt: 0,
  /** After a win, a coin for every so many that are held. */
  interest: 0,
  /** Added to the others' blades when a card leaves the deck. */
  mourning: 0,
  /** A market asks half. */
  market: 0,
};
export type Trait = keyof typeof NO_TRAITS;

/** All that can be done to a card: marked, turned face up, sent back to reserve, and so on. `again` is for its side. */
export const VERBS = ['mark', 'turn', 'recall', 'destroy', 'raise', 'center', 'again'] as const;
export type Verb = (typeof VERBS)[number];

type Selector<At> = (scene: At) => readonly Stance[];

export interface Action<At = Meeting> {
  readonly verb: Verb;
  readonly to: Selector<At>;
  readonly amount?: number;
  /** How many times the amount counts, if not once. */
  readonly times?: (scene: At) => number;
}

interface Moments {
  /** It is called or, if it was placed, the battle starts. A talent that waits for this turns its card face up. */
  enter: Scene;
  /** The same, for a call only. */
  call: Scene;
  /** It has lost a clash. The first effect that applies takes the place of its destruction. */
  lose: Meeting;
  /** Such an effect has saved it. */
  spared: Meeting;
  /** A clash has just destroyed it, as its loser. */
  slain: Meeting;
  /** It has been destroyed in any way, once all that the clash destroys is known. */
  fall: Scene;
  /** It has won a clash, and stands. */
  win: Meeting;
  /** It was in a clash, which has done all else that it does. */
  fought: Scene;
  /** It is its side's last card, and neither side can move. */
  stuck: Scene;
}
export type Moment = keyof Moments;

export interface Trigger {
  readonly on: Moment;
  readonly when?: (scene: Meeting) => boolean;
  readonly once?: boolean;
  readonly actions: readonly Action[];
}

export interface Bonus {
  /** An `aura` is asked of every card in a clash, on both sides, while its holder stands face up. */
  readonly on: 'value' | 'aura';
  readonly amount: number;
  /** How many times it counts. */
  readonly when: (scene: Meeting) => boolean | number;
}

/** Between the coin and the first move, in this order. */
export const OPENING_MOMENTS = ['deal', 'coin', 'start'] as const;

export interface Showing {
  readonly on: (typeof OPENING_MOMENTS)[number];
  readonly when: (army: Army, starts: boolean) => boolean;
  readonly of: 'own' | 'foe';
  readonly lanes: readonly number[];
  readonly reserves?: boolean;
}

export interface Grant {
  readonly on: 'always';
  readonly trait: Trait;
  readonly amount: number;
}

/** One side of a run, as it sits down. */
export interface Party {
  readonly deck: readonly PoolCard[];
  readonly coins: number;
}

/** What a card is lent for the length of a battle: more talents, or more on all six values. */
export interface Loan {
  readonly on: 'seat';
  readonly talents?: (card: PoolCard) => readonly string[];
  readonly values?: (card: PoolCard, party: Party) => number;
}

export type Effect = Trigger | Bonus | Showing | Grant | Loan;
export type Entries = Readonly<Record<string, readonly Effect[]>>;

export const always = (): boolean => true;
export const attacks = ({ attacking }: Meeting): boolean => attacking;
export const defends = ({ attacking }: Meeting): boolean => !attacking;
export const has = ({ talents }: Card, ...wanted: string[]): boolean => !!talents?.some((id) => wanted.includes(id));
export const WHOLE_ROW = [0, 1, 2];

export const grant = (trait: Trait, amount = 1): Grant => ({ on: 'always', trait, amount });
export const bonus = (amount: number, when: Bonus['when']): Bonus => ({ on: 'value', amount, when });
export const aura = (amount: number, when: Bonus['when']): Bonus => ({ on: 'aura', amount, when });

export const lend = (talent: string, to: (card: PoolCard) => boolean = always): Loan => ({
  on: 'seat',
  talents: (card) => (to(card) ? [talent] : []),
});
/** Each of these talents works twice. With none named, every talent does. */
export const twice = (...ids: string[]): Loan => ({
  on: 'seat',
  talents: ({ talents = [] }) => talents.filter((id) => ids.length === 0 || ids.includes(id)),
});

export function on<At extends Moment>(
  moment: At,
  actions: readonly Action<Moments[At]>[],
  when?: (scene: Moments[At]) => boolean,
): Trigger {
  return { on: moment, when, actions };
}

/** Once a battle, for each card that holds it. */
export const once = (trigger: Trigger): Trigger => ({ ...trigger, once: true });
export const entersFaceUp = on('enter', []);

export const act = <At>(verb: Verb, to: Selector<At>): Action<At> => ({ verb, to });
export const mark = <At>(amount: number, to: Selector<At>): Action<At> => ({ verb: 'mark', to, amount });

const standing = (cards: readonly Stance[]): Stance[] => cards.filter(({ destroyed }) => !destroyed);

export const isBeside = (a: Stance, b: Stance): boolean => a.army === b.army && Math.abs(a.lane - b.lane) === 1;
export const isAcross = (a: Stance, b: Stance): boolean => a.army !== b.army && a.lane === b.lane;
export const isFar = ({ own, foe }: Meeting): boolean => Math.abs(own.lane - foe.lane) > 1;

export const itself = ({ own }: Scene): Stance[] => [own];
export const itsFoe = ({ foe }: Meeting): Stance[] => standing([foe]);
export const across = ({ own }: Scene): Stance[] =>
  own.lane === IN_RESERVE ? [] : standing([own.army.foe.row[own.lane]]);
export const theirBoard = ({ own }: Scene): Stance[] => standing(own.army.foe.row);
export const ownOthers = ({ own }: Scene): Stance[] => standing(own.army.row).filter((card) => card !== own);
export const beside = ({ own }: Scene): Stance[] => standing(own.army.row).filter((card) => isBeside(card, own));
export const ownReserve = ({ own }: Scene): readonly Stance[] => own.army.reserve;
export const besideItsFoe = ({ foe }: Meeting): Stance[] =>
  standing(foe.army.row).filter((card) => isBeside(card, foe));
export const fallenBeside = ({ own }: Scene): Stance[] =>
  own.army.row.filter((card) => card.destroyed && !card.vacated && isBeside(card, own));
