import { shallowRef } from 'vue';
import { rankedByPlay } from '@shared/battle/ai/suggest';
import { afterEvent, newCampaign } from '@shared/battle/campaign/campaign';
import { byStrength, LANES, strengthOf, type CardId, type Lane, type TypedCard } from '@shared/battle/content/card';
import { cardById } from '@shared/battle/content/catalog';
import { WINS_FOR_GIFT } from '@shared/battle/content/rivals';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { clashShare, laneOdds } from '@shared/battle/rules/fit';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import { cardOf } from '../common/frozen-cards';
import { askSparring, sparred } from '../sparring';

/** A card on offer, beside the deck as it now stands. */
export interface Prize {
  readonly card: TypedCard;
  /** How many cards of the deck it is stronger than, and weaker than. */
  readonly above: number;
  readonly below: number;
  /** How many it outplays under Talents. After a battle without them, only if that is more than its strength says. */
  readonly played: { readonly talent: string; readonly above: number } | null;
  /** Where it wins more clashes than any card of the deck, against the cards of both sides. Not told under Talents. */
  readonly bestIn: readonly Lane[];
  /** The rival's gift, which has yet to be given. */
  readonly isGift: boolean;
}

/** The captives have come home before a prize is chosen, and they join the deck. */
export function deckAtOffer(view: BattleView): TypedCard[] {
  return [...view.setup.cards.me, ...view.exchange.freed.map((id) => cardOf(view, 'them', id))];
}

/** A prize is kept for every table, so it is judged under no rule of one house. */
const PLAIN_TALENTS: readonly TableRule[] = ['reserves', 'talents', 'showdown'];

/** Set by the tutorial, since a board knows no store. */
export const talentsAreTaught = shallowRef(false);

/** The deck and the offer, to be ranked under Talents. Null for a player who has yet to meet them. */
function trialOf(view: BattleView): Parameters<typeof rankedByPlay> | null {
  const { setup, exchange } = view;
  if (!exchange.scored || !(talentsAreTaught.value || setup.tableRules.includes('talents'))) return null;
  const gifted = (card: TypedCard): TypedCard => ({ talents: cardById(card.id).talents, ...card });
  const mine = [...deckAtOffer(view), ...exchange.offer.map((id) => cardOf(view, 'them', id))];
  return [mine.map(gifted), [...setup.cards.me, ...setup.cards.them].map(gifted), PLAIN_TALENTS];
}

/** Begins to rank an offer while the last clash is still being shown. */
export function rankAhead(view: BattleView): void {
  const trial = view.phase === 'exchange' && trialOf(view);
  if (trial) askSparring('rankedByPlay', ...trial);
}

/** Strongest first or, after a battle under Talents, best first. */
export function prizesOf(view: BattleView): Prize[] {
  const { cards, stakes } = view.setup;
  const deck = deckAtOffer(view);
  const met = [...cards.me, ...cards.them];
  const worthOf = (card: TypedCard): number[] => laneOdds(card, met).map(clashShare);
  const worths = deck.map(worthOf);
  const trial = trialOf(view);
  const ranking = trial && (sparred('rankedByPlay', ...trial) ?? rankedByPlay(...trial));
  const hasTalents = view.setup.tableRules.includes('talents');
  const playedOf = ({ id }: TypedCard, printed: number): Prize['played'] => {
    if (!ranking) return null;
    const above = deck.filter((own) => ranking.indexOf(own.id) > ranking.indexOf(id)).length;
    return hasTalents || above > printed ? { talent: cardById(id).talents[0], above } : null;
  };
  return view.exchange.offer
    .map((id) => cardOf(view, 'them', id))
    .sort(hasTalents && ranking ? (a, b) => ranking.indexOf(a.id) - ranking.indexOf(b.id) : byStrength)
    .map((card) => {
      const worth = worthOf(card);
      const above = deck.filter((own) => strengthOf(own) < strengthOf(card)).length;
      return {
        card,
        above,
        below: deck.filter((own) => strengthOf(own) > strengthOf(card)).length,
        played: playedOf(card, above),
        bestIn: LANES.filter((_, lane) => !hasTalents && worths.every((own) => own[lane] < worth[lane])),
        isGift: stakes?.ladder?.gift === card.id,
      };
    });
}

/** A Classic battle's cards have no talents, so a prize is given its own where that is what speaks for it. */
export function shownPrize({ card, played }: Prize): TypedCard {
  return played ? { ...card, talents: [played.talent] } : card;
}

function homecomers({ exchange: { freed, sentHome } }: BattleView): readonly CardId[] {
  return sentHome ? [sentHome] : freed;
}

/** The benched cards that fill the deck again after a capture. */
export function unbenched({ setup, exchange: { captured, sentHome } }: BattleView): CardId[] {
  if (!setup.stakes || !captured) return [];
  const { owned } = setup.stakes;
  const benched = owned.filter((id) => !setup.deck.includes(id));
  const after = afterEvent({ ...newCampaign(), owned, benched }, setup, { type: 'captured', card: captured, sentHome });
  return benched.filter((id) => !after.benched.includes(id));
}

/** The collection as the exchange has left it so far. */
export function ownedNow(view: BattleView): CardId[] {
  const { prize, gift, captured } = view.exchange;
  const gained = [...(view.setup.stakes?.owned ?? []), ...homecomers(view), prize, gift];
  return [...new Set(gained)].filter((id): id is CardId => id !== null && id !== captured);
}

/** How many of the rival's own cards are still to be won. */
export function leftToWin(view: BattleView): number {
  const owned = ownedNow(view);
  return view.setup.stakes?.rivalCards.filter((id) => !owned.includes(id)).length ?? 0;
}

/** The next win brings a gift: after its prize, a card is left to give. */
export function giftIsNext(view: BattleView): boolean {
  const wins = view.exchange.scored?.after.wins;
  return Boolean(view.setup.stakes?.ladder?.gift) && wins === WINS_FOR_GIFT - 1 && leftToWin(view) > 1;
}

export type ExchangeScene = 'opened' | 'home' | 'offer' | 'won' | 'gift' | 'spoils' | 'lost';

/** What takes the field's place once the battle has ended. Null while the field stays, as it does after a tie. */
export function exchangeScene(
  { exchange, outcome, phase }: BattleView,
  event: ShownBattleEvent | null,
): ExchangeScene | null {
  const { scored, freed, offer, prize, gift, captured } = exchange;
  const opened = scored?.opened;
  // Each gain has the table to itself as it arrives.
  if (event?.type === 'scored' && opened) return 'opened';
  if (event?.type === 'freed') return 'home';
  if (event?.type === 'prize' && prize) return 'won';
  if (event?.type === 'gift' && gift) return 'gift';
  if (captured) return 'lost';
  if (outcome !== 'win') return null;
  if (phase === 'exchange' && offer.length > 0) return 'offer';
  if ([prize, gift, opened].filter(Boolean).length > 1) return 'spoils';
  if (prize) return 'won';
  if (gift) return 'gift';
  if (opened) return 'opened';
  if (offer.length > 0) return 'offer';
  return freed.length > 0 ? 'home' : null;
}

/** The cards that come home, unless they have the table themselves. */
export function homeAside(view: BattleView, event: ShownBattleEvent | null): readonly CardId[] {
  return exchangeScene(view, event) === 'home' ? [] : homecomers(view);
}
