import { strengthOf, type CardType } from '../content/card';
import {
  always,
  attacks,
  bonus,
  CENTER,
  defends,
  grant,
  WHOLE_ROW,
  type Army,
  type Bonus,
  type Entries,
  type Meeting,
  type Stance,
} from './vocabulary';

/** Face up before it has won a clash. */
const isExposed = ({ faceUp, blooded }: Stance): boolean => faceUp && !blooded;
const isBehind = ({ own, foe }: Meeting): boolean => own.army.fallen > foe.army.fallen;
const turnsHerald = ({ holds, foe }: Army, starts: boolean): boolean =>
  starts && holds.includes('herald') && !foe.holds.includes('veil');

function typeBonus(type: CardType, amount: number, when: (scene: Meeting) => boolean): Bonus {
  return bonus(amount, (scene) => scene.card.type === type && when(scene));
}

/** Saved battles name these, and Verify plays them again: a released charm is never changed, only replaced by a new id. */
export const CHARMS = {
  bellows: [typeBonus('ember', 1, attacks)],
  pearl: [typeBonus('tide', 1, isBehind)],
  feather: [typeBonus('gale', 1, ({ own, foe }) => own.lane !== foe.lane)],
  rampart: [typeBonus('stone', 1, defends)],
  sapling: [typeBonus('grove', 1, ({ own }) => own.blooded)],
  'new-moon': [typeBonus('dusk', 2, ({ own }) => !own.faceUp)],

  cloak: [bonus(1, ({ attacking, own }) => !attacking && !own.faceUp)],
  horn: [bonus(1, ({ own }) => own.called && !own.blooded)],
  veil: [{ on: 'coin', when: turnsHerald, of: 'foe', lanes: WHOLE_ROW }],

  spyglass: [{ on: 'start', when: always, of: 'foe', lanes: [CENTER], reserves: true }],
  'hunters-mark': [bonus(1, ({ foe }) => isExposed(foe))],

  'lucky-coin': [grant('coin')],
  banner: [bonus(1, ({ own }) => isExposed(own))],
  'first-blood': [bonus(3, ({ own, foe }) => own.army.fallen + foe.army.fallen === 0)],
  dagger: [bonus(1, ({ attacking, foe }) => attacking && !foe.faceUp)],
  laurel: [bonus(2, ({ attacking, own }) => !attacking && own.blooded)],

  scales: [grant('equal')],
  'loaded-die': [grant('die')],
  horseshoe: [grant('near-miss')],

  keystone: [bonus(1, ({ attacking, own }) => !attacking && own.lane === CENTER)],
  lance: [bonus(1, ({ attacking, own, foe }) => attacking && own.lane === foe.lane)],

  candle: [bonus(2, ({ own }) => own.army.fallen === 4)],
  grudge: [bonus(1, (scene) => scene.attacking && isBehind(scene))],
  sling: [bonus(1, ({ attacking, card, foeCard }) => attacking && !!foeCard && strengthOf(foeCard) > strengthOf(card))],
} satisfies Entries;

export type CharmId = keyof typeof CHARMS;
export const CHARM_IDS = Object.keys(CHARMS) as [CharmId, ...CharmId[]];
/** In a new run. */
export const MAX_CHARMS = 4;
