import { t } from '@renderer/i18n';
import { formatList } from '@renderer/i18n/format';
import type { Lane } from '@shared/battle/card';
import { FULL_DECK } from '@shared/battle/catalog';
import type { BattleView, ShownBattleEvent } from '@shared/battle/model';
import { wasForced } from '@shared/battle/prospects';
import { cardName, rivalName } from '../cards/card-text';
import { collectionSize, offersWholeDeck, unbenched } from '../exchange/prizes';
import { plightOf, type Plight } from '../field/prospect-words';
import { lineupOf, type Placing } from '../pick/placing';

/** Each has a title, a line and a longer lesson for the first battle, under `battle.prompts`. */
type Moment =
  | 'pick'
  | 'picking'
  | 'confirm'
  | 'theyPick'
  | 'coin'
  | 'choose'
  | 'chooseAgain'
  | 'aim'
  | 'clash'
  | 'theyAttack'
  | 'ended'
  | 'offer'
  | 'wideOffer'
  | 'won'
  | 'declined'
  | 'lost'
  | 'nothing';

export interface Situation {
  readonly view: BattleView;
  readonly event: ShownBattleEvent | null;
  readonly placing: Placing;
  readonly attacker: Lane | null;
}

export interface Prompt {
  readonly title: string;
  readonly text: string;
  readonly lesson: string;
}

function exchangeMoment(view: BattleView): Moment {
  const { prize, captured, declined, reason, offer } = view.exchange;
  if (prize) return 'won';
  if (captured) return 'lost';
  if (declined) return 'declined';
  if (reason) return 'nothing';
  if (offer.length === 0) return 'ended';
  return offersWholeDeck(view) ? 'wideOffer' : 'offer';
}

function momentOf({ view, event, placing, attacker }: Situation): Moment {
  if (event?.type === 'coin' || event?.type === 'clash') return event.type;
  if (view.outcome) return exchangeMoment(view);
  if (view.phase === 'pick') {
    if (view.rows.me) return view.rows.them ? 'coin' : 'theyPick';
    if (lineupOf(placing)) return 'confirm';
    return placing.some(Boolean) ? 'picking' : 'pick';
  }
  if (view.turn !== 'me') return view.turn ? 'theyAttack' : 'ended';
  if (attacker) return 'aim';
  return view.clashes.length === 0 ? 'choose' : 'chooseAgain';
}

/** The rival's forced attack is named for as long as it plays, since its turn may be too short to read. */
function plightIn({ view, event }: Situation): Plight | null {
  if (!event) return plightOf(view);
  return event.type === 'clash' && event.by === 'them' && wasForced(view, event) ? 'theyForced' : null;
}

/** Empty if no card has left the bench. */
export function describeUnbenched(view: BattleView): string {
  const cards = unbenched(view).map(cardName);
  return cards.length > 0 ? t('battle.events.unbenched', { cards: formatList(cards) }, cards.length) : '';
}

export function promptFor(situation: Situation): Prompt {
  const { view } = situation;
  const { prize, captured, reason } = view.exchange;
  const card = prize ?? captured;
  const rival = rivalName(view.setup.rivalId);
  const blanks = {
    rival,
    card: card && cardName(card),
    count: collectionSize(view),
    total: FULL_DECK.length,
    reason: reason && t(`battle.noExchange.${reason}`, { rival }),
  };
  const plight = plightIn(situation);
  const say = (part: keyof Prompt): string =>
    t(
      plight && part !== 'lesson' ? `field.plights.${plight}.${part}` : `battle.prompts.${momentOf(situation)}.${part}`,
      blanks,
    );
  const tell = (part: keyof Prompt): string => `${say(part)} ${describeUnbenched(view)}`.trim();
  return { title: say('title'), text: tell('text'), lesson: tell('lesson') };
}
