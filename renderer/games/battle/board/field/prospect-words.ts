import { formatList, sentences, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { keyCap } from '@renderer/ui/hotkeys';
import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import { termsOf } from '@shared/battle/effects/table-rules';
import type { BattleView } from '@shared/battle/rules/model';
import { FATES, isDoomed, isForced, prospectsOf, type Defender, type Prospect } from '@shared/battle/rules/prospects';
import { describeWorking, valueText } from '../../cards/effects/words';
import { cardName } from '../../cards/faces/card-text';
import { cardAt } from '../common/frozen-cards';
import { LANE_KEYS } from '../common/keys';
import { laneName } from '../common/words';
import { mustCall } from './event-words';

const laneCap = (lane: Lane): string => keyCap(LANE_KEYS[LANES.indexOf(lane)]);

/** What an arrow's chip shows. */
function describeGist({ fate, defend, defenders: { win, dice, loss } }: Prospect, view: BattleView): string {
  if (fate) return t(`field.spoken.${defend === null ? 'whatever' : 'known'}.${fate}`);
  const [wins, ties, losses] = [win.length, dice.length, loss.length];
  const key = termsOf(view.setup) ? 'field.spoken.underTerms.counts' : 'field.spoken.counts';
  return tAt(view, key, { wins, ties, losses, all: wins + ties + losses });
}

function valuesIn({ attack, defend }: Prospect): Record<string, string | null> {
  return { attack: valueText(attack), defend: defend === null ? null : valueText(defend) };
}

function listOf(defenders: readonly Defender[], view: BattleView): { cards: string } {
  const names = defenders.map(({ card, defend, attack }) => {
    const shield = `${cardName(card.id)} ${valueText(defend)}`;
    return attack === undefined
      ? shield
      : tAt(view, 'field.spoken.underTerms.blade', { shield, attack: valueText(attack) });
  });
  return { cards: formatList(names) };
}

/** Under table rules and charms a lower shield is not always one that loses. */
function describeDefenders({ defenders }: Prospect, view: BattleView): string[] {
  const wording = termsOf(view.setup) ? 'underTerms' : 'defenders';
  const fates = FATES.filter((fate) => defenders[fate].length > 0);
  return fates.map((fate) => tAt(view, `field.spoken.${wording}.${fate}`, listOf(defenders[fate], view)));
}

/** All that aiming shows in a quiz. */
export function describeQuizzed({ defend, defenders }: Prospect, view: BattleView): string {
  const all = FATES.flatMap((fate) => defenders[fate]);
  return sentences(t('field.spoken.inReach'), defend === null && t('field.spoken.couldBe', listOf(all, view)));
}

/** All that aiming shows. */
export function describeProspect(prospect: Prospect, view: BattleView): string {
  const isHidden = prospect.defend === null;
  return [
    tAt(view, isHidden ? 'battle.field.attackHidden' : 'battle.field.attackKnown', valuesIn(prospect)),
    ...describeWorking({ ...prospect, by: 'me' }, view),
    describeGist(prospect, view),
    ...(isHidden ? describeDefenders(prospect, view) : []),
  ].join(' ');
}

/** What the card in lane `from` can attack, each with its key. */
export function describeTargets(view: BattleView, from: Lane): string {
  const targets = prospectsOf(view)
    .filter((prospect) => prospect.from === from)
    .flatMap((prospect) => {
      const { to } = prospect;
      const card = cardAt(view, 'them', to);
      const blanks = { key: laneCap(to), ...valuesIn(prospect) };
      const target = card
        ? t('battle.guide.target', { ...blanks, card: cardName(card.id) })
        : t('battle.guide.hiddenTarget', { ...blanks, lane: laneName(to) });
      return [target, describeGist(prospect, view)];
    });
  return [t('battle.guide.attacker', { card: cardName(cardAt(view, 'me', from)!.id) }), ...targets].join(' ');
}

/** Where this card of the reserve can be called, each lane with its key. */
export function describeCalls({ calls = [] }: BattleView, card: CardId): string {
  const lanes = calls
    .filter((call) => call.card === card)
    .map(({ lane }) => t('field.reserve.keyFor', { key: laneCap(lane), lane: laneName(lane) }));
  return [t('field.reserve.calling', { card: cardName(card) }), ...lanes].join(' ');
}

export type Plight = 'forced' | 'forcedLoss' | 'doomed' | 'theyForced' | 'mustCall' | 'theyMustCall' | 'callOrLose';

/** Null while the side to attack has a real choice. Each has a title and a text under `field.plights`. */
export function plightOf(view: BattleView): Plight | null {
  if (mustCall(view)) return view.turn === 'me' ? 'mustCall' : 'theyMustCall';
  const doomed = isDoomed(prospectsOf({ ...view, attacks: [...view.attacks, ...(view.heldBack ?? [])] }));
  if (view.calls?.length) return doomed ? 'callOrLose' : null;
  if (!isForced(view)) return doomed ? 'doomed' : null;
  if (view.turn === 'them') return 'theyForced';
  return doomed ? 'forcedLoss' : 'forced';
}
