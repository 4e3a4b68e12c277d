import { t } from '@renderer/i18n';
import type { Lane } from '@shared/battle/card';
import type { BattleView, ShownBattleEvent } from '@shared/battle/model';
import { wasForced } from '@shared/battle/prospects';
import { rivalName } from '../cards/card-text';
import { exchangePrompt } from '../exchange/words';
import { plightOf, type Plight } from '../field/prospect-words';
import { lineupOf, type Placing } from '../pick/placing';

/** Each has a title and a line, under `battle.prompts`. */
type Moment =
  'pick' | 'picking' | 'confirm' | 'theyPick' | 'coin' | 'choose' | 'aim' | 'clash' | 'theyAttack' | 'ended';

export interface Situation {
  readonly view: BattleView;
  readonly event: ShownBattleEvent | null;
  readonly placing: Placing;
  readonly attacker: Lane | null;
}

export interface Prompt {
  readonly title: string;
  readonly text: string;
}

function momentOf({ view, event, placing, attacker }: Situation): Moment {
  if (event?.type === 'coin' || event?.type === 'clash') return event.type;
  if (view.outcome) return 'ended';
  if (view.phase === 'pick') {
    if (view.rows.me) return view.rows.them ? 'coin' : 'theyPick';
    if (lineupOf(placing)) return 'confirm';
    return placing.some(Boolean) ? 'picking' : 'pick';
  }
  if (view.turn !== 'me') return view.turn ? 'theyAttack' : 'ended';
  return attacker ? 'aim' : 'choose';
}

/** The rival's forced attack is named for as long as it plays, since its turn may be too short to read. */
function plightIn({ view, event }: Situation): Plight | null {
  if (!event) return plightOf(view);
  return event.type === 'clash' && event.by === 'them' && wasForced(view, event) ? 'theyForced' : null;
}

export function promptFor(situation: Situation): Prompt {
  const { view } = situation;
  const exchange = exchangePrompt(view);
  if (exchange) return exchange;
  const blanks = { rival: rivalName(view.setup.rivalId) };
  const plight = plightIn(situation);
  const say = (part: keyof Prompt): string =>
    t(plight ? `field.plights.${plight}.${part}` : `battle.prompts.${momentOf(situation)}.${part}`, blanks);
  return { title: say('title'), text: say('text') };
}
