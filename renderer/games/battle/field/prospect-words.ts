import { t } from '@renderer/i18n';
import { formatList } from '@renderer/i18n/format';
import { keyCap } from '@renderer/ui/hotkeys';
import { LANES, type Lane } from '@shared/battle/card';
import type { BattleView } from '@shared/battle/model';
import { FATES, isDoomed, isForced, prospectsOf, type Defender, type Prospect } from '@shared/battle/prospects';
import { cardName } from '../cards/card-text';
import { cardAt } from '../parts/frozen-cards';
import { LANE_KEYS } from '../parts/keys';
import { laneName } from '../parts/words';

/** What an arrow's chip shows. */
function describeGist({ fate, defend, defenders: { win, dice, loss } }: Prospect): string {
  if (fate) return t(`field.spoken.${defend === null ? 'whatever' : 'known'}.${fate}`);
  const counts = { wins: win.length, ties: dice.length, losses: loss.length };
  return t('field.spoken.counts', { ...counts, all: win.length + dice.length + loss.length });
}

function listOf(defenders: readonly Defender[]): { cards: string } {
  return { cards: formatList(defenders.map(({ card, defend }) => `${cardName(card.id)} ${defend}`)) };
}

function describeDefenders({ defenders }: Prospect): string[] {
  const fates = FATES.filter((fate) => defenders[fate].length > 0);
  return fates.map((fate) => t(`field.spoken.defenders.${fate}`, listOf(defenders[fate])));
}

/** All that aiming shows in a quiz. */
export function describeQuizzed({ defend, defenders }: Prospect): string {
  const couldBe = t('field.spoken.couldBe', listOf(FATES.flatMap((fate) => defenders[fate])));
  return [t('field.spoken.inReach'), defend === null && couldBe].filter(Boolean).join(' ');
}

/** All that aiming shows. */
export function describeProspect(prospect: Prospect): string {
  const { attack, defend } = prospect;
  const values = t(defend === null ? 'battle.field.attackHidden' : 'battle.field.attackKnown', { attack, defend });
  return [values, describeGist(prospect), ...(defend === null ? describeDefenders(prospect) : [])].join(' ');
}

/** What the card in lane `from` can attack, each with its key. */
export function describeTargets(view: BattleView, from: Lane): string {
  const targets = prospectsOf(view)
    .filter((prospect) => prospect.from === from)
    .flatMap((prospect) => {
      const { to, attack, defend } = prospect;
      const card = cardAt(view, 'them', to);
      const blanks = { key: keyCap(LANE_KEYS[LANES.indexOf(to)]), attack, defend };
      const target = card
        ? t('battle.guide.target', { ...blanks, card: cardName(card.id) })
        : t('battle.guide.hiddenTarget', { ...blanks, lane: laneName(to) });
      return [target, describeGist(prospect)];
    });
  return [t('battle.guide.attacker', { card: cardName(cardAt(view, 'me', from)!.id) }), ...targets].join(' ');
}

export type Plight = 'forced' | 'forcedLoss' | 'doomed' | 'theyForced';

/** Null while the side to attack has a real choice. Each has a title and a text under `field.plights`. */
export function plightOf(view: BattleView): Plight | null {
  const doomed = isDoomed(prospectsOf({ ...view, attacks: [...view.attacks, ...(view.heldBack ?? [])] }));
  if (!isForced(view)) return doomed ? 'doomed' : null;
  if (view.turn === 'them') return 'theyForced';
  return doomed ? 'forcedLoss' : 'forced';
}
