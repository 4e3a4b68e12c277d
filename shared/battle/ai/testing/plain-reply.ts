import { LRUCache } from 'lru-cache';
import { attackMix, lineupMix } from '..';
import { otherSide, SHARE, type Level, type Side } from '../../../core/terms';
import type { Card } from '../../content/card';
import { contest } from '../../rules/clash';
import { cardIn, fieldAfter, fieldOutcome, legalAttacks, mapTriple, rowOf, type Field } from '../../rules/field';
import type { Attack, BattleKnowledge, SeenClash } from '../../rules/model';

/** One thing that the hidden cards could be, with the chance of that and of all that has happened. */
export interface World {
  readonly field: Field;
  readonly chance: number;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const same = (a: Attack, b: Attack) => a.from === b.from && a.to === b.to;

const mixes = new LRUCache<string, object>({ max: 50_000 });

/** A test asks a level the same again and again. */
function remembered<Mix extends object>(mixOf: (knowledge: BattleKnowledge, level: Level) => Mix) {
  return (knowledge: BattleKnowledge, level: Level): Mix => {
    const key = JSON.stringify([knowledge, level]);
    if (!mixes.has(key)) mixes.set(key, mixOf(knowledge, level));
    return mixes.get(key) as Mix;
  };
}

function handsOf(deck: readonly Card[], size = 5): Card[][] {
  if (size === 0) return [[]];
  return deck.flatMap((card, at) => handsOf(deck.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

/** The best reply by brute force. It asks the level as the app does and plays by the real rules, with none of the coach's code. */
export function plainReply({ deck, theirDeck, lineup, clashes }: BattleKnowledge, level: Level) {
  const theirs = { deck: theirDeck, theirDeck: deck, hand: [], lineup: null, clashes: [] };
  const row = (cards: readonly Card[], ids) => rowOf(mapTriple(ids, (id) => cards.find((card) => card.id === id)!));

  function making(worlds: World[], past: readonly SeenClash[], attack: Attack): World[] {
    const mirrored = past.map((clash) => ({ ...clash, by: otherSide(clash.by) }));
    return worlds.flatMap(({ field, chance }) => {
      const placed = mapTriple(field.them, ({ card }) => card.id);
      const mix = remembered(attackMix)({ ...theirs, task: 'attack', lineup: placed, clashes: mirrored }, level);
      return mix.filter((made) => same(made, attack)).map((made) => ({ field, chance: chance * made.chance }));
    });
  }

  function outcomes(worlds: World[], by: Side, { from, to }: Attack) {
    return worlds.flatMap(({ field, chance }) => {
      const [attacker, defender] = [cardIn(field[by], from).card, cardIn(field[otherSide(by)], to).card];
      const wins = contest(attacker, defender, { from, to }).chance;
      return (['attacker', 'defender'] as const).flatMap((winner) => {
        const clash = { by, from, to, attacker: attacker.id, defender: defender.id, winner };
        const luck = winner === 'attacker' ? wins : 1 - wins;
        return luck > 0 ? [{ clash, field: fieldAfter(field, clash), chance: chance * luck }] : [];
      });
    });
  }
  const seen = ({ attacker, defender, winner }: SeenClash) => [attacker, defender, winner].join();

  function after(worlds: World[], past: readonly SeenClash[], by: Side, attack: Attack): number {
    const groups = [...Map.groupBy(outcomes(worlds, by, attack), ({ clash }) => seen(clash)).values()];
    return sum(groups.map((group) => value(group, [...past, group[0].clash], otherSide(by))));
  }

  function value(worlds: World[], past: readonly SeenClash[], by: Side): number {
    const outcome = fieldOutcome(worlds[0].field);
    if (outcome) return SHARE[outcome] * sum(worlds.map(({ chance }) => chance));
    const attacks = legalAttacks(worlds[0].field, by);
    if (by === 'me') return Math.max(...attacks.map((attack) => after(worlds, past, by, attack)));
    return sum(attacks.map((attack) => after(making(worlds, past, attack), past, by, attack)));
  }

  const placed = handsOf(theirDeck).flatMap((hand) => remembered(lineupMix)({ ...theirs, task: 'place', hand }, level));
  let worlds: World[] = [...Map.groupBy(placed, ({ cards }) => cards.join()).values()].map((mix) => ({
    field: { me: row(deck, lineup), them: row(theirDeck, mix[0].cards) },
    chance: sum(mix.map(({ chance }) => chance)),
  }));
  clashes.forEach((clash, at) => {
    const made = clash.by === 'them' ? making(worlds, clashes.slice(0, at), clash) : worlds;
    worlds = outcomes(made, clash.by, clash).filter((world) => seen(world.clash) === seen(clash));
  });
  const total = sum(worlds.map(({ chance }) => chance));
  const won = (attack: Attack) => outcomes(worlds, 'me', attack).filter(({ clash }) => clash.winner === 'attacker');
  return {
    worlds: worlds.map(({ field, chance }) => ({ field, chance: chance / total })),
    share: (attack: Attack) => after(worlds, clashes, 'me', attack) / total,
    clashChance: (attack: Attack) => sum(won(attack).map(({ chance }) => chance)) / total,
  };
}
