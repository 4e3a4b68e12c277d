import { tAt } from '@renderer/play/words';
import type { CardId, Lane } from '@shared/battle/content/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/rules/model';
import { hasReserves } from '@shared/battle/rules/table';
import { sourceName, sourceSentence } from '../../cards/effects/words';
import { isReversed } from '../../cards/effects/working';
import { foeName } from '../../cards/faces/card-text';
import { exchangePrompt } from '../exchange/words';
import { isForcedClash, mustCall, revealCaption } from '../field/event-words';
import { plightOf, type Plight } from '../field/prospect-words';
import { lineupOf, type Placing } from '../pick/placing';

export interface Situation {
  readonly view: BattleView;
  /** With an event, the view before it. */
  readonly before?: BattleView;
  readonly event: ShownBattleEvent | null;
  readonly placing: Placing;
  readonly attacker: Lane | null;
  /** The card that is chosen to be called. */
  readonly reserve: CardId | null;
}

export interface Prompt {
  readonly title: string;
  readonly text: string;
}

/** Each has a title and a text under `battle.prompts`. */
function momentOf({ view, event, placing, attacker, reserve }: Situation): string {
  if (event?.type === 'clash') return isReversed(view) ? 'reversedClash' : 'clash';
  if (event?.type === 'coin' || event?.type === 'called' || event?.type === 'passed') return event.type;
  if (view.outcome) return 'ended';
  if (view.phase === 'pick') {
    if (view.rows.me) return view.rows.them ? 'coin' : 'theyPick';
    if (lineupOf(placing)) return 'confirm';
    if (placing.some(Boolean)) return 'picking';
    return hasReserves(view.setup) ? 'pickWithReserves' : 'pick';
  }
  if (view.turn !== 'me') return view.turn ? 'theyAttack' : 'ended';
  if (reserve) return 'call';
  if (!attacker) return view.calls?.length ? 'chooseOrCall' : 'choose';
  return view.attacks.some(({ from, defend }) => from === attacker && defend === null) ? 'aim' : 'aimOpenly';
}

/** The rival's forced move is named for as long as it plays, since its turn may be too short to read. */
function plightIn({ view, before = view, event, reserve }: Situation): Plight | null {
  if (!event) return reserve && !mustCall(view) ? null : plightOf(view);
  if (event.type === 'called') return event.by === 'them' && mustCall(before) ? 'theyMustCall' : null;
  return event.type === 'clash' && event.by === 'them' && isForcedClash(event, before, view) ? 'theyForced' : null;
}

export function promptFor(situation: Situation): Prompt {
  const { view, event } = situation;
  const exchange = exchangePrompt(view);
  if (exchange) return exchange;
  if (event?.type === 'revealed') return { title: sourceName(event.source), text: `${revealCaption(event, view)}.` };
  if (event?.type === 'fired')
    return { title: sourceName(event.source), text: sourceSentence(event.source, event.side) };
  const blanks = { rival: foeName(view) };
  const plight = plightIn(situation);
  const say = (part: keyof Prompt): string =>
    tAt(view, plight ? `field.plights.${plight}.${part}` : `battle.prompts.${momentOf(situation)}.${part}`, blanks);
  return { title: say('title'), text: say('text') };
}
