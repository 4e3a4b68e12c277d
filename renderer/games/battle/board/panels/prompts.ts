import { tAt } from '@renderer/play/words';
import type { BattleView } from '@shared/battle/rules/model';
import { hasReserves } from '@shared/battle/rules/table';
import { foeName } from '../../cards/faces/card-text';
import { exchangePrompt } from '../exchange/words';
import { plightOf } from '../field/prospect-words';

/** The board shows the title. The text is for whoever has the table read out. */
export interface Prompt {
  readonly title: string;
  readonly text: string;
}

/** Each has a title and a text under `battle.prompts`. */
function momentOf(view: BattleView): string {
  if (view.outcome) return 'ended';
  if (view.phase === 'pick') {
    if (view.rows.me) return view.rows.them ? 'coin' : 'theyPick';
    return hasReserves(view.setup) ? 'pickWithReserves' : 'pick';
  }
  if (view.turn !== 'me') return view.turn ? 'theyAttack' : 'ended';
  return view.calls?.length ? 'chooseOrCall' : 'choose';
}

export function promptFor(view: BattleView): Prompt {
  const plight = plightOf(view);
  const key = plight ? `field.plights.${plight}` : `battle.prompts.${momentOf(view)}`;
  const say = (part: keyof Prompt): string => tAt(view, `${key}.${part}`, { rival: foeName(view) });
  return exchangePrompt(view) ?? { title: say('title'), text: say('text') };
}
