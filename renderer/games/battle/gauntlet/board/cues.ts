import { t } from '@renderer/i18n';
import { strengthOf, type TypedCard } from '@shared/battle/card';
import type { CharmId } from '@shared/battle/charms';
import { CHARM_TYPES, isChoosy, partnersOf, suits } from '@shared/battle/gauntlet/builds';
import type { PoolCard, Standing, Stop } from '@shared/battle/gauntlet/model';
import { PREY } from '@shared/battle/table-rules';
import { charmNames } from '../parts/words';

type Kit = Pick<Standing, 'deck' | 'charms'>;

/** A short reason to choose something. One that is `apt` ties it to what the player already holds. */
export interface Cue {
  readonly text: string;
  readonly apt: boolean;
}

/** Blades and shields that add up to within this of each other are even. */
const EVEN_SHAPE = 3;
/** A tier is worth 3. */
const EVEN_STRENGTH = 1;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const meanStrength = (cards: readonly TypedCard[]): number => sum(cards.map(strengthOf)) / cards.length;

function shapeOf({ attack, defend }: TypedCard): string {
  const lean = sum(attack) - sum(defend);
  if (Math.abs(lean) > EVEN_SHAPE) return lean > 0 ? 'attacker' : 'defender';
  if (Math.max(...attack) - Math.min(...attack) < EVEN_SHAPE) return 'even';
  if (attack[0] - attack[2] >= EVEN_SHAPE) return 'leftward';
  return attack[2] - attack[0] >= EVEN_SHAPE ? 'rightward' : 'spiky';
}

export function cardCues(card: TypedCard, { deck, charms }: Kit): Cue[] {
  const isHeld = deck.some(({ id }) => id === card.id);
  const kin = isHeld ? 0 : deck.filter(({ type }) => type === card.type).length;
  const helpers = charms.filter((charm) => suits(charm, card));
  const type = t(`cards.types.${card.type}`);
  const shape = { text: t(`gauntlet.cues.shapes.${shapeOf(card)}`), apt: false };
  if (helpers.length > 0)
    return [shape, { text: t('gauntlet.cues.suits', { charms: charmNames(helpers) }), apt: true }];
  return kin > 0 ? [shape, { text: t('gauntlet.cues.kin', { count: kin, type }, kin), apt: true }] : [shape];
}

export function charmCues(charm: CharmId, { deck, charms }: Kit): Cue[] {
  const count = deck.filter((card) => suits(charm, card)).length;
  const partners = partnersOf(charm, charms);
  const reach = isChoosy(charm)
    ? t(`gauntlet.cues.${charm in CHARM_TYPES ? 'helps' : 'bestWith'}`, { count, all: deck.length })
    : t('gauntlet.cues.anyDeck');
  const pairs =
    partners.length > 0 ? [{ text: t('gauntlet.cues.pairs', { charms: charmNames(partners) }), apt: true }] : [];
  return [{ text: reach, apt: 3 * count >= deck.length }, ...pairs];
}

/** How a table's deck stands to the player's, from the printed values and the table's rules. */
export function stopCues({ deck: theirs, rules }: Stop<PoolCard>, { deck }: Kit): Cue[] {
  const lead = meanStrength(deck) - meanStrength(theirs);
  const isReversed = rules.includes('reverse');
  const height = Math.abs(lead) < EVEN_STRENGTH ? 'even' : lead > 0 ? 'higher' : 'lower';
  const strength = {
    text: t(`gauntlet.cues.${isReversed ? 'reversed' : 'strength'}.${height}`),
    apt: height === (isReversed ? 'lower' : 'higher'),
  };
  if (!rules.includes('elements')) return [strength];
  const hunters = (side: readonly TypedCard[], other: readonly TypedCard[]): number =>
    side.filter(({ type }) => other.some((card) => card.type === PREY[type])).length;
  const [me, them] = [hunters(deck, theirs), hunters(theirs, deck)];
  return [strength, { text: t('gauntlet.cues.elements', { me, them }), apt: me > them }];
}

export const spokenCues = (cues: readonly Cue[]): string => cues.map(({ text }) => `${text}.`).join(' ');
