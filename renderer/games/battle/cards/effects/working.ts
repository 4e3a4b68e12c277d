import type { CharmId } from '@shared/battle/effects/charms';
import { amountOf, isCharm, traitOf } from '@shared/battle/effects/kit';
import { totalOf } from '@shared/battle/rules/clash';
import type { BattleView, Modifier, ShownBattleEvent, Working } from '@shared/battle/rules/model';
import { otherSide, SIDES, type Side } from '@shared/core/terms';

/** A clash, or an attack that is only aimed. */
export interface Meeting {
  readonly by: Side;
  readonly attack: number;
  readonly defend: number | null;
  readonly working?: Working;
}

export interface WorkingLine {
  readonly source: Modifier['source'];
  /** Null for a charm that leaves the value alone, and changes how the clash is decided. */
  readonly amount: number | null;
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

/** Both sides may hold the same charm, so it goes by whom it served. */
function servedBy(charm: Working['charms'][number], { by, working }: Meeting): Side {
  const effect = traitOf(charm);
  if (effect === 'die') return working!.edge > 0 ? by : otherSide(by);
  return effect === 'near-miss' ? by : otherSide(by);
}

export function linesOf(meeting: Meeting): Record<Side, WorkingLine[]> {
  const lines = (side: Side): WorkingLine[] => [
    ...modifiersOf(meeting, side),
    ...(meeting.working?.charms ?? [])
      .filter((charm) => servedBy(charm, meeting) === side)
      .map((source) => ({ source, amount: null })),
  ];
  return { me: lines('me'), them: lines('them') };
}

/** What a charm adds to this side's die. */
export function dieBonusOf(meeting: Meeting, side: Side): number {
  const die = meeting.working?.charms.find((source) => traitOf(source) === 'die' && servedBy(source, meeting) === side);
  return die ? amountOf(die) : 0;
}

/** The charm that spares the first attacker from Herald, where the other side's stops it from turning any row. */
export function veilOf({ setup: { tableRules, charms } }: BattleView): CharmId | undefined {
  const isHeralded = tableRules.includes('herald') && !tableRules.includes('open');
  return isHeralded && SIDES.every((side) => charms?.[side].includes('veil')) ? 'veil' : undefined;
}

/** This side's charms that have a part in the event. */
export function charmsAtWork(event: ShownBattleEvent | null, side: Side, view: BattleView): CharmId[] {
  if (event?.type === 'clash')
    return linesOf(event)
      [side].map(({ source }) => source)
      .filter(isCharm);
  if (event?.type === 'revealed') return event.side !== side && isCharm(event.source) ? [event.source] : [];
  if (event?.type === 'fired') return event.side === side && isCharm(event.source) ? [event.source] : [];
  if (event?.type !== 'coin' || event.first !== side) return [];
  return [event.charm, veilOf(view)].filter((charm) => charm !== undefined).filter(isCharm);
}
