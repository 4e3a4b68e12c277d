import { inject, type InjectionKey } from 'vue';
import { hasMessage } from '@renderer/i18n';
import type { BattleView } from '@shared/battle/rules/model';

export const TABLE_AT_HAND: InjectionKey<BattleView | undefined> = Symbol();

/** The battle that a teaching page was opened at, if any. The page takes its rules and its players from it. */
export function useTableAtHand(): BattleView | undefined {
  return inject(TABLE_AT_HAND, undefined);
}

export function hasTalents(table: BattleView | undefined): boolean {
  return table?.setup.tableRules.includes('talents') ?? false;
}

/** A table rule rewords what it makes untrue of Classic, by repeating the message's key under `under.<rule>`. */
export function keyAt(table: BattleView | undefined, key: string): string {
  return table?.setup.tableRules.map((rule) => `under.${rule}.${key}`).find(hasMessage) ?? key;
}
