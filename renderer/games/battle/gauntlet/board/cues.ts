import { formatPercent, t } from '@renderer/i18n';
import type { PoolCard, TypedCard } from '@shared/battle/content/card';
import type { CharmId } from '@shared/battle/effects/charms';
import { CHARM_TYPES, isChoosy, partnersOf, suits } from '@shared/battle/gauntlet/builds';
import type { Standing, Stop } from '@shared/battle/gauntlet/model';
import { clashesWon } from '@shared/battle/rules/fit';
import { sumOf } from '@shared/core/numbers';
import { charmNames } from '../road/words';

type Kit = Pick<Standing, 'deck' | 'charms'>;

/** A short reason to choose something. One that is `apt` ties it to what the player already holds. */
export interface Cue {
  readonly text: string;
  readonly apt: boolean;
}

/** Blades and shields that add up to within this of each other are even. */
const EVEN_SHAPE = 3;
/** The shares of clashes won at which each verdict but the worst begins. */
const VERDICTS_FROM = [0.405, 0.465, 0.535, 0.595];

function shapeOf({ attack, defend }: TypedCard): string {
  const [left, center, right] = attack;
  if (center - Math.max(left, right) > EVEN_SHAPE || Math.min(left, right) - center > EVEN_SHAPE) return 'spiky';
  const lean = sumOf(attack) - sumOf(defend);
  if (Math.abs(lean) > EVEN_SHAPE) return lean > 0 ? 'attacker' : 'defender';
  if (Math.abs(left - right) < EVEN_SHAPE) return 'even';
  return left > right ? 'leftward' : 'rightward';
}

/** A cue has room for one name. The others light up among the player's charms. */
function briefly(charms: readonly CharmId[]): string {
  return charms.length > 1 ? t('gauntlet.cues.severalCharms', { count: charms.length }) : charmNames(charms);
}

export function cardCues(card: TypedCard, { deck, charms }: Kit): Cue[] {
  const isHeld = deck.some(({ id }) => id === card.id);
  const kin = isHeld ? 0 : deck.filter(({ type }) => type === card.type).length;
  const helpers = charms.filter((charm) => suits(charm, card));
  const type = t(`cards.types.${card.type}`);
  const shape = { text: t(`gauntlet.cues.shapes.${shapeOf(card)}`), apt: false };
  if (helpers.length > 0) return [shape, { text: t('gauntlet.cues.suits', { charms: briefly(helpers) }), apt: true }];
  return kin > 0 ? [shape, { text: t('gauntlet.cues.kin', { count: kin, type }, kin), apt: true }] : [shape];
}

export function charmCues(charm: CharmId, { deck, charms }: Kit): Cue[] {
  const count = deck.filter((card) => suits(charm, card)).length;
  const partners = partnersOf(charm, charms);
  const reach = isChoosy(charm)
    ? t(`gauntlet.cues.${charm in CHARM_TYPES ? 'helps' : 'bestWith'}`, { count, all: deck.length })
    : t('gauntlet.cues.anyDeck');
  const pairs =
    partners.length > 0 ? [{ text: t('gauntlet.cues.pairs', { charms: briefly(partners) }), apt: true }] : [];
  return [{ text: reach, apt: 3 * count >= deck.length }, ...pairs];
}

export function stopCues(stop: Stop<PoolCard>, kit: Kit): Cue[] {
  const share = clashesWon(kit, stop, stop.rules);
  const step = 1 + VERDICTS_FROM.filter((least) => share >= least).length;
  const verdict = t(`gauntlet.cues.verdicts.${step}`);
  return [{ text: t('gauntlet.cues.odds', { verdict, share: formatPercent(share) }), apt: step > 3 }];
}

export const spokenCues = (cues: readonly Cue[]): string => cues.map(({ text }) => `${text}.`).join(' ');
