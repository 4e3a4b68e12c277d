import type { RivalId } from '@shared/battle/content/rivals';
import type { BattleView } from '@shared/battle/rules/model';
import type { Language } from '@shared/contract/language';
import en from './en.json';
import es from './es.json';

/** The results are named for how the battle went for the rival. */
type Moment = 'greeting' | 'cornered' | 'won' | 'lost' | 'tied';
type Script = Readonly<Record<Moment, readonly string[]>>;

/** Not among the messages, which all load with the menu. */
const SCRIPTS: Readonly<Record<Language, Readonly<Partial<Record<RivalId, Script>>>>> = { en, es };
const RESULTS = { win: 'lost', loss: 'won', tie: 'tied' } as const;

function momentOf({ outcome, phase, rows, reserves }: BattleView): Moment | null {
  if (outcome) return RESULTS[outcome];
  if (phase === 'pick') return 'greeting';
  const left = [...(rows.them ?? []), ...(reserves?.them ?? [])].filter(({ destroyed }) => !destroyed);
  return left.length === 1 ? 'cornered' : null;
}

/** Each meeting with a rival takes the next line of every moment. Null while it has nothing to say. */
export function lineOf(view: BattleView, language: Language): string | null {
  const { rivalId, meeting = 0 } = view.setup;
  const moment = momentOf(view);
  const lines = moment && SCRIPTS[language][rivalId]?.[moment];
  return lines ? lines[meeting % lines.length] : null;
}
