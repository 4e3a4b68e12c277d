import { t } from '@renderer/i18n';
import type { HandTotal } from '@shared/blackjack/cards';
import { isCasino, type CasinoPlay, type CasinoView, type HandInView } from '@shared/blackjack/casino/model';
import type { BlackjackView } from '@shared/blackjack/classic/model';
import type { Outcome } from '@shared/core/terms';

export const TEXT_COLOURS = { win: 'text-good', loss: 'text-bad', tie: '' };

export interface Verdict {
  readonly outcome: Outcome;
  readonly title: string;
  readonly reason: string;
}

export function totalInWords({ total, soft }: HandTotal): string {
  return soft ? t('blackjack.softTotal', { total }) : String(total);
}

export const playName = (play: CasinoPlay): string => t(`trainer.plays.${play}`);

export const verdictInWords = (verdict: Verdict | null): string | null =>
  verdict && `${verdict.title}. ${verdict.reason}.`;

/** While a card turns over, all that follows from its face is drawn from the view before it. */
export function isTurning(event: { readonly type: string } | null): boolean {
  return event?.type === 'dealt' || event?.type === 'hole-shown';
}

export function handInPlay(view: BlackjackView | CasinoView): Pick<HandInView, 'cards' | 'total'> | undefined {
  return isCasino(view) ? view.hands.at(view.active) : { cards: view.player, total: view.playerTotal };
}
