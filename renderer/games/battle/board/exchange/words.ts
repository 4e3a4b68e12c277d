import { formatList, sentences, t } from '@renderer/i18n';
import { isFirstBattle } from '@shared/battle/campaign/setups';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { beats, starsOf } from '@shared/battle/content/rivals';
import type { BattleView, PublicBattleEvent, Scored } from '@shared/battle/rules/model';
import { cardName, foeName, rivalName, spokenCard } from '../../cards/faces/card-text';
import { describeClimb, describeThirdStar, starWords } from '../../cards/rivals/star-words';
import { deckAtOffer, leftToWin, ownedNow, shownPrize, unbenched, type Prize } from './prizes';

type ExchangeEvent = Exclude<PublicBattleEvent, { type: 'coin' | 'revealed' | 'fired' | 'passed' | 'clash' | 'ended' }>;

function describeUnbenched(view: BattleView): string | null {
  const cards = unbenched(view).map(cardName);
  return cards.length > 0 ? t('exchange.events.unbenched', { cards: formatList(cards) }, cards.length) : null;
}

/** Null if the stars are as they were. */
export function describeGain({ before, after }: Scored): string | null {
  const gained = starsOf(after) - starsOf(before);
  if (gained === 0) return null;
  // A win that had only half a star left to earn must not read as if it were worth a tie.
  return t(`exchange.gain.${gained === 1 ? 'whole' : after.wins > before.wins ? 'last' : 'half'}`);
}

export function climbAfter({ setup }: BattleView, { before, after }: Scored): ReturnType<typeof describeClimb> {
  if (beats(before)) return describeThirdStar(after);
  return describeClimb(after, setup.rivalId, setup.stakes?.ladder?.opens ?? null);
}

function hasJustBeaten({ before, after }: Scored): boolean {
  return beats(after) && !beats(before);
}

function describeNeed(view: BattleView, scored: Scored): string {
  const { goal, need } = climbAfter(view, scored);
  const opened = scored.opened && t('exchange.events.opened', { rival: rivalName(scored.opened) });
  return sentences(hasJustBeaten(scored) ? need : `${goal}: ${need}`, opened);
}

export function describeStanding(view: BattleView, scored: Scored): string {
  return `${starWords(starsOf(scored.after))}. ${describeNeed(view, scored)}`;
}

export function comparePrize({ above, played, bestIn, isGift }: Prize, view: BattleView): string {
  const count = deckAtOffer(view).length;
  const rankOf = (beaten: number): string => (beaten === count ? 'all' : beaten === 0 ? 'none' : 'some');
  const lanes = formatList(bestIn.map((lane) => t(`exchange.compare.lanes.${lane}`)));
  // Strength misleads at a table with talents, and is not held against a card that plays well there.
  const tellsStrength = !played || (above > 0 && !view.setup.tableRules.includes('talents'));
  return sentences(
    tellsStrength && t(`exchange.compare.${rankOf(above)}`, { above, count }),
    played && t(`exchange.compare.played.${rankOf(played.above)}`, { above: played.above, count }),
    bestIn.length > 0 && t('exchange.compare.best', { lanes }),
    isGift && t('exchange.compare.gift'),
  );
}

export function spokenPrize(prize: Prize, view: BattleView): string {
  return `${spokenCard(shownPrize(prize))} ${comparePrize(prize, view)}`;
}

/** Null for an event that changes nothing. */
export function describeExchangeEvent(event: ExchangeEvent, view: BattleView): string | null {
  const rival = foeName(view);
  switch (event.type) {
    case 'scored': {
      const gain = describeGain(event);
      return gain || hasJustBeaten(event) ? sentences(gain && `${gain}.`, describeNeed(view, event)) : null;
    }
    case 'freed':
    case 'offered':
      return t(`exchange.events.${event.type}`, { cards: formatList(event.cards.map(cardName)) }, event.cards.length);
    case 'prize':
      return event.card ? t('exchange.events.prize', { card: cardName(event.card) }) : t('exchange.events.declined');
    case 'gift':
      return event.card && t('exchange.events.gift', { rival, card: cardName(event.card) });
    case 'captured':
      return sentences(
        t('exchange.events.captured', { rival, card: cardName(event.card) }),
        event.sentHome && t('exchange.events.sentHome', { card: cardName(event.sentHome) }),
        describeUnbenched(view),
      );
    case 'no-exchange':
      // The first battle has a prize of its own.
      return isFirstBattle(view.setup) ? null : t(`exchange.reasons.${event.reason}`, { rival });
  }
}

/** Null until the exchange has begun. */
export function exchangePrompt(view: BattleView): { title: string; text: string } | null {
  const { prize, gift, captured, declined, reason, offer } = view.exchange;
  const rival = foeName(view);
  const say = (moment: string, blanks = {}, plural?: number): { title: string; text: string } => ({
    title: t(`exchange.prompts.${moment}.title`, {}, plural),
    text: sentences(t(`exchange.prompts.${moment}.text`, { rival, ...blanks }, plural), describeUnbenched(view)),
  });
  const won = [prize, gift].flatMap((id) => (id ? [cardName(id)] : []));
  if (won.length > 0) {
    return say('won', { cards: formatList(won), owned: ownedNow(view).length, total: FULL_DECK.length }, won.length);
  }
  if (captured) return say('lost', { card: cardName(captured) });
  if (declined) return say('declined');
  if (reason) return say('nothing', { reason: t(`exchange.reasons.${reason}`, { rival }) });
  if (offer.length === 0) return null;
  return say(offer.length === leftToWin(view) ? 'wideOffer' : 'offer');
}
