import { LRUCache } from 'lru-cache';
import type { Side } from '../../core/terms';
import { HAND_SIZE, LANES, type Card } from '../content/card';
import { CHARMS, type CharmId } from './charms';
import { RULES, type TableRule, type Terms } from './table-rules';
import { TALENTS, type Talent } from './talents';
import { NO_TRAITS, type Bonus, type Effect, type Moment, type Showing, type Trait, type Trigger } from './vocabulary';

export type Source = TableRule | Talent | CharmId;

/** The one table of effects. */
export const effectsOf = (source: Source): readonly Effect[] =>
  RULES[source as TableRule] ?? TALENTS[source as Talent] ?? CHARMS[source as CharmId];

export const isTalent = (source: string): source is Talent => Object.hasOwn(TALENTS, source);
export const isCharm = (source: string): source is CharmId => Object.hasOwn(CHARMS, source);

/** The numbers of an entry's effects, in order. */
export function amountsOf(source: Source): number[] {
  return effectsOf(source).flatMap((effect) =>
    'actions' in effect
      ? effect.actions.flatMap(({ amount }) => amount ?? [])
      : 'amount' in effect
        ? effect.amount
        : [],
  );
}

/** The number in an entry's sentence, or 0 if it has none. */
export const amountOf = (source: Source): number => amountsOf(source).at(-1) ?? 0;

/** `earlier` counts the same source before it, since each of two works by itself. */
export type Held<Part> = Part & { readonly source: Source; readonly earlier: number };

/** All the effects that one card holds, sorted by their moments so that a search finds them quickly. */
export class Kit {
  readonly traits = { ...NO_TRAITS };
  readonly values: Held<Bonus>[] = [];
  readonly auras: Held<Bonus>[] = [];
  readonly showings: Held<Showing>[] = [];
  readonly triggers: Record<Moment, Held<Trigger>[]> = {
    enter: [],
    call: [],
    lose: [],
    spared: [],
    slain: [],
    fall: [],
    win: [],
    fought: [],
    stuck: [],
  };
  private readonly withTalents = new Map<string, Kit>();

  constructor(readonly sources: readonly Source[]) {
    sources.forEach((source, at) => {
      const earlier = sources.slice(0, at).filter((other) => other === source).length;
      for (const effect of effectsOf(source)) {
        if ('trait' in effect) this.traits[effect.trait] += effect.amount;
        else if ('lanes' in effect) this.showings.push({ ...effect, source, earlier });
        else if ('actions' in effect) {
          // Written out, so that all have one shape, which V8 reads faster.
          const { on, when, once } = effect;
          const actions = effect.actions.map(({ verb, to, amount, times }) => ({ verb, to, amount, times }));
          this.triggers[on].push({ on, when, once, actions, source, earlier });
        } else if (effect.on !== 'seat') {
          const { on, when, amount } = effect;
          (on === 'aura' ? this.auras : this.values).push({ on, when, amount, source, earlier });
        }
      }
    });
  }

  sourceOf(trait: Trait): Source | undefined {
    return this.sources.find((source) =>
      effectsOf(source).some((effect) => 'trait' in effect && effect.trait === trait),
    );
  }

  /** A side's kit with the talents of one of its cards, where they work. */
  of({ talents }: Card): Kit {
    if (!talents || !this.traits.talents) return this;
    const key = talents.length === 1 ? talents[0] : talents.join();
    let kit = this.withTalents.get(key);
    if (!kit) {
      // A card's own talents work before its side's charms.
      const rules = this.sources.filter((source) => !isCharm(source));
      kit = new Kit([...rules, ...(talents as readonly Talent[]), ...this.sources.filter(isCharm)]);
      this.withTalents.set(key, kit);
    }
    return kit;
  }

  /** How many cards its side draws. Without reserves, two are drawn that are not played. */
  get handSize(): number {
    return Math.max(HAND_SIZE, LANES.length + this.traits.reserves);
  }

  /** Whether such a card can stand face down in a lane. */
  hides(called: boolean): boolean {
    const { enter, call } = this.triggers;
    return ![...enter, ...(called ? call : [])].some(({ source }) => isTalent(source));
  }
}

const CLASSIC_KIT = new Kit([]);
const kits = new LRUCache<string, Kit>({ max: 64, memoMethod: (key) => new Kit(JSON.parse(key) as Source[]) });

/** What every card of a side holds. */
export function kitOf(terms: Terms | undefined, side: Side = 'me'): Kit {
  return terms ? kits.memo(JSON.stringify([...terms.rules, ...terms.charms[side]])) : CLASSIC_KIT;
}
