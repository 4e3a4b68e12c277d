import type { Card, Triple } from '@shared/battle/card';
import { cardIn, fieldAfter, fieldOutcome, legalAttacks, rowOf, type Field } from '@shared/battle/field';
import type { Attack } from '@shared/battle/model';
import { contest } from '@shared/battle/clash';
import { otherSide, SHARE, SIDES, type Side } from '@shared/core/terms';

type Reaches = Readonly<Record<Side, number>>;

/** The attacks of textbook CFR+: it walks the rules deal by deal, and keeps each information set in a map. */
export class PlainSolver {
  private readonly sets = new Map<string, { regrets: number[]; sums: number[] }>();

  /** One deal's part of one round. */
  train(mine: Triple<Card>, theirs: Triple<Card>): void {
    const field = { me: rowOf(mine), them: rowOf(theirs) };
    for (const first of SIDES) this.walk(field, first, '', { me: 1, them: 1 }, 1 / SIDES.length);
  }

  private walk(field: Field, by: Side, seen: string, reaches: Reaches, luck: number): number {
    const outcome = fieldOutcome(field);
    if (outcome) return SHARE[outcome];
    const attacks = legalAttacks(field, by);
    if (attacks.length === 1) return this.clash(field, by, attacks[0], seen, reaches, luck);

    const key = `${by} ${field[by].map(({ card }) => card.id).join()}${seen}`;
    const set = this.sets.get(key) ?? { regrets: attacks.map(() => 0), sums: attacks.map(() => 0) };
    this.sets.set(key, set);
    const total = set.regrets.reduce((sum, regret) => sum + regret, 0);
    const chances = set.regrets.map((regret) => (total > 0 ? regret / total : 1 / attacks.length));
    const shares = attacks.map((attack, at) =>
      this.clash(field, by, attack, seen, { ...reaches, [by]: reaches[by] * chances[at] }, luck),
    );
    const share = shares.reduce((sum, each, at) => sum + chances[at] * each, 0);
    const weight = (by === 'me' ? 1 : -1) * luck * reaches[otherSide(by)];
    shares.forEach((each, at) => {
      set.regrets[at] = Math.max(0, set.regrets[at] + weight * (each - share));
      set.sums[at] += reaches[by] * chances[at];
    });
    return share;
  }

  private clash(field: Field, by: Side, { from, to }: Attack, seen: string, reaches: Reaches, luck: number): number {
    const attacker = cardIn(field[by], from).card;
    const defender = cardIn(field[otherSide(by)], to).card;
    const wins = contest(attacker, defender, { from, to }).chance;
    let share = 0;
    for (const winner of ['attacker', 'defender'] as const) {
      const chance = winner === 'attacker' ? wins : 1 - wins;
      if (chance === 0) continue;
      const clash = { by, from, to, attacker: attacker.id, defender: defender.id, winner };
      const after = `${seen}/${Object.values(clash).join()}`;
      share += chance * this.walk(fieldAfter(field, clash), otherSide(by), after, reaches, luck * chance);
    }
    return share;
  }
}
