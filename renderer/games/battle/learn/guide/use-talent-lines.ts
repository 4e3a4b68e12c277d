import { h, watch } from 'vue';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { dismissToast, toast, toasts } from '@renderer/ui/toasts';
import type { BattleView } from '@shared/battle/rules/model';
import { otherSide } from '@shared/core/terms';
import { cardOf } from '../../board/common/frozen-cards';
import TalentSign from '../../cards/faces/TalentSign.vue';
import { talentName, talentSentence } from '../../cards/effects/words';

/** Those that have just fought come first. Two players share the screen, so for them only face-up cards count. */
function talentsMet(view: BattleView): string[] {
  const { clashes, rows, reserves, hand, duo } = view;
  const fought = clashes
    .toReversed()
    .flatMap(({ by, attacker, defender }) => [cardOf(view, by, attacker), cardOf(view, otherSide(by), defender)]);
  const slots = [rows.them, rows.me, reserves?.them, reserves?.me].flatMap((some) => some ?? []);
  const faceUp = slots.flatMap(({ card, faceUp }) => (faceUp && card) || []);
  return [...fought, ...faceUp, ...(duo ? [] : hand)].flatMap(({ talents }) => talents ?? []);
}

/** Each time that the table comes to rest, a notice tells of one talent that the profile has not met. */
export function useTalentLines(atRest: () => BattleView | null): void {
  const app = useAppStore();
  /** In case the settings cannot be saved. */
  const taught = new Set<string>();
  let notice = 0;

  function teach(view: BattleView | null): void {
    if (!view || view.outcome || toasts.value.some(({ id }) => id !== notice)) return;
    const known = app.settings.rulesTaught;
    const talent = talentsMet(view).find((met) => !known.includes(met) && !taught.has(met));
    if (!talent) return;
    taught.add(talent);
    const title = t('rules.newTalent', { name: talentName(talent) });
    // The last one's card may be gone by now, and it would read as the cause of what has just happened.
    dismissToast(notice);
    notice = toast(talentSentence(talent), { title, icon: () => h(TalentSign, { talent, width: '1.4em' }) });
    void app.updateSettings({ rulesTaught: [...known, talent] });
  }

  watch(atRest, teach, { immediate: true });
}
