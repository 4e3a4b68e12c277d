import type { CardId } from '@shared/battle/content/card';
import type { CharmId } from '@shared/battle/effects/charms';
import { effectsOf, isCharm, Kit, kitOf, type Source } from '@shared/battle/effects/kit';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { Trait } from '@shared/battle/effects/vocabulary';
import { totalOf } from '@shared/battle/rules/clash';
import type { BattleView, Fired, Modifier, ShownBattleEvent, Working } from '@shared/battle/rules/model';
import { otherSide, type Side } from '@shared/core/terms';
import { printedCard } from '../faces/card-look';

/** A clash, or an attack that is only aimed. */
export interface Meeting {
  readonly by: Side;
  readonly attack: number;
  readonly defend: number | null;
  readonly working?: Working;
}

export interface WorkingLine {
  readonly source: Modifier['source'];
  /** What it adds to the value or, with a `ruling`, the amount of that trait. */
  readonly amount: number;
  /** For a charm that leaves the value alone, and changes how the clash is decided. */
  readonly ruling?: Extract<Trait, 'equal' | 'near-miss' | 'die'>;
}

export function isReversed({ setup }: BattleView): boolean {
  return setup.tableRules.includes('reverse');
}

/** What marks add to a value. Those that help subtract under Reverse. */
export function addedBy(marks: number, view: BattleView): number {
  return isReversed(view) ? -marks : marks;
}

function modifiersOf({ by, working }: Meeting, side: Side): readonly Modifier[] {
  return (side === by ? working?.attack : working?.defend) ?? [];
}

/** The value that this side brings, as its card shows it and as it counts. Null against a face-down card. */
export function valuesOf(meeting: Meeting, side: Side): { readonly printed: number; readonly total: number } | null {
  const total = side === meeting.by ? meeting.attack : meeting.defend;
  return total === null ? null : { printed: total - totalOf(modifiersOf(meeting, side)), total };
}

const traitsIn = (source: Source): Kit['traits'] => new Kit([source]).traits;

/**
 * A working lists the charm that held equal values or saved a near miss, and then those that load the attacker's die
 * and the defender's. One charm may do two of these, and both sides may hold it.
 */
function rulingsOf({ by, attack, defend, working }: Meeting): (WorkingLine & { side: Side })[] {
  const { charms = [], edge = 0 } = working ?? {};
  const rulings = charms.map((source, at) => {
    const traits = traitsIn(source);
    const saves = at === 0 && traits['near-miss'] > 0 && (edge === 0 || attack !== defend || charms[1] === source);
    const ruling = traits.equal ? 'equal' : saves || !traits.die ? 'near-miss' : 'die';
    return { source, ruling, amount: traits[ruling] } as const;
  });
  const dice = rulings.filter(({ ruling }) => ruling === 'die');
  return rulings.map((line) => {
    const loadsAttack = dice.length > 1 ? line === dice[0] : edge > 0;
    return { ...line, side: (line.ruling === 'die' ? loadsAttack : line.ruling === 'near-miss') ? by : otherSide(by) };
  });
}

/** A talent that counts twice has one line. */
export function linesOf(meeting: Meeting): Record<Side, WorkingLine[]> {
  const lines = (side: Side): WorkingLine[] => [
    ...[...Map.groupBy(modifiersOf(meeting, side), ({ source }) => source)].map(([source, alike]) => ({
      source,
      amount: totalOf(alike),
    })),
    ...rulingsOf(meeting).filter((line) => line.side === side),
  ];
  return { me: lines('me'), them: lines('them') };
}

/** What a charm adds to this side's die. */
export function dieBonusOf(meeting: Meeting, side: Side): number {
  return linesOf(meeting)[side].find(({ ruling }) => ruling === 'die')?.amount ?? 0;
}

/** The charm that spares the first attacker from Herald, unless it goes on to turn the other row, which tells of it. */
export function veilOf({ setup }: BattleView, first: Side): Source | undefined {
  if (!setup.tableRules.includes('herald') || setup.tableRules.includes('open')) return undefined;
  const [own, foe] = [first, otherSide(first)].map((side) => kitOf(termsOf(setup), side));
  const veil = own.sourceOf('veiled');
  return foe.traits.veiled || own.showings.every(({ source }) => source !== veil) ? veil : undefined;
}

/** The charms among these sources, and those that lent this card one of the talents among them. */
function charmsBehind(sources: readonly string[], { setup }: BattleView, side: Side, id?: CardId): CharmId[] {
  const card = setup.cards[side].find((dealt) => dealt.id === id);
  const lends = (charm: CharmId): boolean =>
    effectsOf(charm).some(
      (effect) =>
        effect.on === 'seat' && card && effect.talents?.(printedCard(card)).some((lent) => sources.includes(lent)),
    );
  return (setup.charms?.[side] ?? []).filter((charm) => sources.includes(charm) || lends(charm));
}

function holderOf({ side, spot }: Fired, { rows, reserves }: BattleView): CardId | undefined {
  return [...rows[side]!, ...(reserves?.[side] ?? [])].at(spot)?.card?.id;
}

/** This side's charms that have a part in the event. For an effect, `view` is the one before it. */
export function charmsAtWork(event: ShownBattleEvent | null, side: Side, view: BattleView): CharmId[] {
  if (event?.type === 'clash') {
    const sources = linesOf(event)[side].map(({ source }) => source);
    return charmsBehind(sources, view, side, side === event.by ? event.attacker : event.defender);
  }
  if (event?.type === 'revealed') return event.side !== side && isCharm(event.source) ? [event.source] : [];
  if (event?.type === 'fired')
    return event.side === side ? charmsBehind([event.source], view, side, holderOf(event, view)) : [];
  if (event?.type !== 'coin' || event.first !== side) return [];
  return [event.charm, veilOf(view, side)].filter((charm) => charm !== undefined).filter(isCharm);
}
