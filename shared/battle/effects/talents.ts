import {
  across,
  act,
  attacks,
  aura,
  besideItsFoe,
  bonus,
  defends,
  entersFaceUp,
  fallenBeside,
  grant,
  isAcross,
  isBeside,
  itself,
  itsFoe,
  mark,
  on,
  once,
  ownReserve,
  theirBoard,
  type Entries,
} from './vocabulary';

/** Saved battles name these, and Verify plays them again: a released talent is never changed, only replaced by a new id. */
export const TALENTS = {
  frenzy: [once(on('win', [act('again', itself)], attacks))],
  blast: [on('fall', [mark(-1, theirBoard)])],
  inferno: [on('win', [mark(-2, besideItsFoe)], attacks)],

  ebb: [once(on('lose', [mark(1, itself), act('recall', itself)], attacks))],
  surge: [on('call', [act('again', itself)])],
  undertow: [once(on('enter', [act('recall', across)]))],

  swoop: [grant('far'), bonus(1, ({ attacking, own, foe }) => attacking && own.lane !== foe.lane)],
  scout: [on('enter', [act('turn', across), mark(-1, across)])],
  tailwind: [on('enter', [mark(1, ownReserve)])],

  taunt: [entersFaceUp, grant('taunt'), bonus(1, defends)],
  shell: [once(on('lose', [mark(-2, itself)], defends))],
  monument: [bonus(1, ({ own }) => own.army.fallen)],

  growth: [on('win', [mark(2, itself)])],
  shelter: [entersFaceUp, aura(3, ({ attacking, own, holder }) => !attacking && isBeside(own, holder))],
  renewal: [once(on('win', [act('raise', fallenBeside)]))],

  ambush: [bonus(2, ({ own }) => !own.faceUp)],
  venom: [on('slain', [act('destroy', itsFoe)], ({ margin }) => margin <= 2)],
  gloom: [entersFaceUp, aura(-2, ({ own, holder }) => isAcross(own, holder))],
} satisfies Entries;

export type Talent = keyof typeof TALENTS;
export const TALENT_IDS = Object.keys(TALENTS) as [Talent, ...Talent[]];

/** A card has no use for a second of these: a card is destroyed once, and a side moves again once. */
export const SINGLE_TALENTS: readonly string[] = ['venom', 'surge'];
