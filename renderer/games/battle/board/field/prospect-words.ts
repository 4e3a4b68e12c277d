import { formatList, sentences, t } from '@renderer/i18n';
import { tAt } from '@renderer/play/words';
import { keyCap } from '@renderer/ui/hotkeys';
import { LANES, type CardId, type Lane } from '@shared/battle/content/card';
import { isCharm, isTalent, type Source } from '@shared/battle/effects/kit';
import { termsOf } from '@shared/battle/effects/table-rules';
import { branchesOf, type Field } from '@shared/battle/rules/field';
import { Fight } from '@shared/battle/rules/fight';
import type { Attack, BattleView, FieldMove } from '@shared/battle/rules/model';
import {
  FATES,
  fieldInView,
  isDoomed,
  isForced,
  prospectsOf,
  type Defender,
  withHeldBack,
  type Prospect,
} from '@shared/battle/rules/prospects';
import { sequelsOf, type Reply } from '@shared/battle/rules/replies';
import { describeWorking, sourceName, valueText } from '../../cards/effects/words';
import { talentsOf } from '../../cards/faces/card-look';
import { cardName, foeName, signName } from '../../cards/faces/card-text';
import { cardAt } from '../common/frozen-cards';
import { LANE_KEYS } from '../common/keys';
import { laneName } from '../common/words';
import { mustCall } from './event-words';

const laneCap = (lane: Lane): string => keyCap(LANE_KEYS[LANES.indexOf(lane)]);

/** For an attack that is not legal: what draws it to another card. Null if the target is simply out of reach. */
export function barOn(view: BattleView, { from, to }: Attack): Source | null {
  const { me, them } = Fight.on(fieldInView(view));
  const attacker = me.row[LANES.indexOf(from)];
  const drawing = them.row.find(({ destroyed, kit, lane }) => !destroyed && kit.traits.taunt && attacker.reaches(lane));
  return (attacker.reaches(LANES.indexOf(to)) && drawing?.kit.sourceOf('taunt')) || null;
}

/** The talents and charms that an attack on a face-up card sets off, whichever way its dice fall. */
export function sourcesSetOff(view: BattleView, { from, to, defend }: Prospect): Source[] {
  if (defend === null || !view.setup.tableRules.includes('talents')) return [];
  const branches = branchesOf(fieldInView(view) as Field, 'me', { type: 'attack', from, to });
  const sources = branches.flatMap(({ events }) =>
    events.flatMap((event) => (event.type === 'fired' ? event.source : [])),
  );
  return [...new Set(sources.filter((source) => isTalent(source) || isCharm(source)))];
}

/** What an arrow's chip shows. */
function describeGist(prospect: Prospect, view: BattleView): string {
  const talents = formatList(sourcesSetOff(view, prospect).map(sourceName));
  const sequel = talents && t(`field.spoken.${prospect.fate === 'dice' ? 'maySetOff' : 'setsOff'}`, { talents });
  return sentences(describeFate(prospect, view), sequel);
}

function describeFate({ fate, defend, defenders: { win, dice, loss } }: Prospect, view: BattleView): string {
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
    const plain = `${cardName(card.id)} ${valueText(defend)}`;
    const talents = formatList(talentsOf(card).map(signName));
    const shield = talents ? t('field.spoken.gifted', { card: plain, talents }) : plain;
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

function describeReply({ from, to, attack, defend, fate }: Reply): string {
  const [blade, shield] = [attack, defend].map((value) =>
    value === null ? t('field.replies.hidden') : valueText(value),
  );
  const attacking = t('field.replies.attack', {
    from: t(`battle.directions.${from}`),
    to: t(`battle.directions.${to}`),
    blade,
    shield,
  });
  return fate ? t(`field.replies.fates.${fate}`, { attack: attacking }) : attacking;
}

/** A sentence for each way in which a move can end. */
export function describeSequels(view: BattleView, move: FieldMove): string {
  const told = sequelsOf(view, move).map(({ ending, replies, freedom, outcome, isSure }) => {
    const when = tAt(view, `field.replies.endings.${ending}`);
    const isUnknown = replies.length === 0 && (freedom === 'free' || freedom === 'mayCall');
    return tAt(view, `field.replies.spoken.${outcome ?? (isUnknown ? 'unknown' : freedom)}`, {
      ending: isSure || isUnknown ? when : t('field.replies.spoken.unsure', { ending: when }),
      rival: foeName(view),
      attacks: replies.map(describeReply).join('; '),
    });
  });
  return sentences(...told);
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
  const isClosed = (to: Lane, at: number): boolean =>
    !view.rows.them![at].destroyed && !view.attacks.some((attack) => attack.from === from && attack.to === to);
  const bar = LANES.filter(isClosed)
    .map((to) => barOn(view, { from, to }))
    .find(Boolean);
  const attacker = t('battle.guide.attacker', { card: cardName(cardAt(view, 'me', from)!.id) });
  return sentences(attacker, ...targets, bar && t('field.spoken.barred', { source: sourceName(bar) }));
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
  const doomed = isDoomed(prospectsOf(withHeldBack(view)));
  if (view.calls?.length) return doomed ? 'callOrLose' : null;
  if (!isForced(view)) return doomed ? 'doomed' : null;
  if (view.turn === 'them') return 'theyForced';
  return doomed ? 'forcedLoss' : 'forced';
}
