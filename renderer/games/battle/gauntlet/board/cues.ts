import { t } from '@renderer/i18n';
import type { CharmId } from '@shared/battle/effects/charms';
import { effectsOf } from '@shared/battle/effects/kit';
import { isChoosy } from '@shared/battle/gauntlet/deck';
import { partnersOf, traitsOf } from '@shared/battle/gauntlet/builds';
import type { RunCard } from '@shared/battle/gauntlet/model';
import { charmName } from '../../cards/effects/words';
import { helpedBy, helpersOf, type Party } from '../road/kinship';

/** What fits, and never what is best. One that is `apt` ties the offer to a charm that the player holds. */
export interface Cue {
  readonly text: string;
  readonly apt: boolean;
}

/** Fewer cards of one type are no plan. */
const KIN = 3;

export function cardCues(card: RunCard, party: Party): Cue[] {
  const [first, ...more] = helpersOf(card, party);
  // A cue has room for one name. The others light up among the player's charms.
  const charms =
    more.length > 0 ? t('gauntlet.cues.severalCharms', { count: more.length + 1 }) : first && charmName(first);
  if (charms) return [{ text: t('gauntlet.cues.suits', { charms }), apt: true }];
  const count = party.deck.filter(({ type }) => type === card.type).length;
  const type = t(`cards.types.${card.type}`);
  return count >= KIN ? [{ text: t('gauntlet.cues.kin', { count, type }), apt: false }] : [];
}

export function charmCues(charm: CharmId, party: Party): Cue[] {
  const traits = traitsOf(charm);
  const count = helpedBy(charm, party).length;
  const lends = effectsOf(charm).some(({ on }) => on === 'seat');
  // A charm that feeds on talents may help other cards too, so only its feeders are counted, if it has any.
  const isFed = !lends && !!traits.talents;
  const isCounted = isFed ? count > 0 : lends || isChoosy(traits);
  const pairs = partnersOf(charm, party.charms).map((partner) => {
    const build = traits.builds.find((each) => traitsOf(partner).builds.includes(each));
    const names = { charm: charmName(partner), build: t(`gauntlet.builds.${build}.name`) };
    return { text: t('gauntlet.cues.pairs', names), apt: true };
  });
  // A charm of the second release with a shape helps every card, and those of its shape most.
  const reach = t(`gauntlet.cues.${isFed ? 'feeds' : traits.shape ? 'bestWith' : 'helps'}`, { count }, count);
  return [...(isCounted ? [{ text: reach, apt: false }] : []), ...pairs.slice(0, 2 - Number(isCounted))];
}

export const spokenCues = (cues: readonly Cue[]): string => cues.map(({ text }) => `${text}.`).join(' ');
