import { strengthOf, type CardType } from '../content/card';
import {
  across,
  act,
  always,
  attacks,
  beside,
  bonus,
  CENTER,
  defends,
  grant,
  has,
  itself,
  itsFoe,
  lend,
  mark,
  on,
  once,
  ownOthers,
  ownReserve,
  theirBoard,
  twice,
  WHOLE_ROW,
  type Army,
  type Bonus,
  type Entries,
  type Meeting,
  type Scene,
  type Stance,
} from './vocabulary';

/** Face up before it has won a clash. */
const isExposed = ({ faceUp, blooded }: Stance): boolean => faceUp && !blooded;
const isBehind = ({ own, foe }: Meeting): boolean => own.army.fallen > foe.army.fallen;
const turnsHerald = ({ holds, foe }: Army, starts: boolean): boolean =>
  starts && holds.includes('herald') && !foe.traits.veiled;

function typeBonus(type: CardType, amount: number, when: (scene: Meeting) => boolean): Bonus {
  return bonus(amount, (scene) => scene.card.type === type && when(scene));
}

/** The second release's runs offer these, and the rivals of later runs hold some. */
const PLAIN_CHARMS = {
  bellows: [typeBonus('ember', 1, attacks)],
  pearl: [typeBonus('tide', 1, isBehind)],
  feather: [typeBonus('gale', 1, ({ own, foe }) => own.lane !== foe.lane)],
  rampart: [typeBonus('stone', 1, defends)],
  sapling: [typeBonus('grove', 1, ({ own }) => own.blooded)],
  'new-moon': [typeBonus('dusk', 2, ({ own }) => !own.faceUp)],

  cloak: [bonus(1, ({ attacking, own }) => !attacking && !own.faceUp)],
  horn: [bonus(1, ({ own }) => own.called && !own.blooded)],
  veil: [grant('veiled'), { on: 'coin', when: turnsHerald, of: 'foe', lanes: WHOLE_ROW }],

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

/** The numbers in the charms' sentences that are not an effect's amount. */
export const FIGURES = { nettle: 2, hemlock: 5, sickle: 3, totem: 2, 'dragon-scale': 50, 'coat-of-arms': 4 };

const isSideways = ({ own, foe }: Meeting): boolean => own.lane !== foe.lane;
const plusMarks = ({ own }: Scene): number => Math.max(0, own.marks);
const allOthers = (scene: Scene): Stance[] => [...ownOthers(scene), ...ownReserve(scene)];
const withered = (scene: Scene): Stance[] => theirBoard(scene).filter(({ marks }) => marks <= -FIGURES.sickle);

/** Talents are lent in this order, so that a charm further down finds what one above has lent. */
const RUN_CHARMS = {
  echo: [twice()],
  'war-drum': [lend('frenzy'), bonus(1, attacks)],
  lantern: [lend('scout')],
  shroud: [lend('ambush'), grant('veiled')],
  spurs: [lend('swoop'), on('win', [act('again', itself)], (scene) => scene.attacking && isSideways(scene))],
  nettle: [lend('venom', ({ tier }) => tier <= FIGURES.nettle)],
  wildfire: [lend('growth', (card) => has(card, 'frenzy', 'swoop'))],
  driftwood: [lend('ebb', (card) => has(card, 'surge', 'ambush'))],
  'powder-keg': [lend('blast', (card) => has(card, 'shell', 'taunt', 'shelter'))],
  requiem: [lend('monument'), bonus(-2, attacks)],
  tinderbox: [twice('blast')],

  trellis: [on('win', [mark(2, beside)])],
  conch: [on('call', [mark(2, itself)])],
  'tide-bell': [on('call', [mark(2, ownOthers)])],
  urn: [on('fall', [mark(1, ownReserve)]), grant('toll')],
  heirloom: [on('fall', [{ ...mark(1, allOthers), times: plusMarks }], (scene) => plusMarks(scene) > 0)],
  'gold-seam': [on('spared', [mark(4, itself)])],
  sunstone: [bonus(1, plusMarks)],

  briar: [bonus(1, defends), on('win', [mark(-2, theirBoard)], defends), on('spared', [mark(-2, theirBoard)], defends)],
  net: [on('call', [mark(-3, across)])],
  'falcon-hood': [bonus(3, ({ foe }) => Math.max(0, -foe.marks))],
  sickle: [on('fought', [mark(-1, across), act('turn', withered), act('destroy', withered)])],

  hemlock: [
    on('slain', [act('destroy', itsFoe)], ({ card, margin }) => has(card, 'venom') && margin <= FIGURES.hemlock),
  ],
  wishbone: [grant('near-miss', 3), grant('die', 1)],
  ankh: [once(on('lose', [mark(2, itself)], ({ own }) => own.army.left === 1))],
  totem: [bonus(1, ({ card }) => Math.floor((card.talents?.length ?? 0) / FIGURES.totem)), grant('toll')],

  'glass-blade': [bonus(3, attacks), bonus(-2, defends)],
  'tower-shield': [bonus(3, defends), bonus(-2, attacks)],
  'muster-roll': [grant('reserves')],
  'blood-pact': [bonus(2, always), grant('stake', 2)],

  'dragon-scale': [{ on: 'seat', values: (_, { coins }) => Math.floor(coins / FIGURES['dragon-scale']) }],
  'coat-of-arms': [
    {
      on: 'seat',
      values: ({ type }, { deck }) =>
        Number(deck.filter((card) => card.type === type).length >= FIGURES['coat-of-arms']),
    },
  ],
  'tree-rings': [grant('rings', 2)],
  'milk-tooth': [grant('runt', 1)],
  ossuary: [grant('mourning', 1)],
  ledger: [grant('interest', 3)],
  'guild-seal': [grant('market')],
} satisfies Entries;

/** How each champion breaks the rules. No run offers these. */
const CHAMPION_CHARMS = {
  'jesters-cap': [grant('near-miss', 2), grant('die', 1)],
  'hawk-eye': [grant('far'), { on: 'start', when: always, of: 'foe', lanes: WHOLE_ROW, reserves: true }],
  'press-gang': [grant('reserves'), lend('surge')],
  bedrock: [lend('shell'), on('spared', [mark(2, itself)])],
  'black-veil': [grant('veiled'), lend('ambush'), { on: 'coin', when: always, of: 'foe', lanes: WHOLE_ROW }],
  hothouse: [lend('growth')],
  'first-flame': [grant('coin'), lend('inferno')],
  sceptre: [lend('monument')],
} satisfies Entries;

/** Saved battles name these, and Verify plays them again: a released charm is never changed, only replaced by a new id. */
export const CHARMS = { ...PLAIN_CHARMS, ...RUN_CHARMS, ...CHAMPION_CHARMS };

export type CharmId = keyof typeof CHARMS;
export type RunCharm = keyof typeof RUN_CHARMS;
export const CHARM_IDS = Object.keys(CHARMS) as [CharmId, ...CharmId[]];
export const RUN_CHARM_IDS = Object.keys(RUN_CHARMS) as RunCharm[];
/** In a new run. */
export const MAX_CHARMS = 5;
