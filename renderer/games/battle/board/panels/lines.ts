import type { RivalId } from '@shared/battle/content/rivals';
import type { BattleView } from '@shared/battle/rules/model';
import type { Language } from '@shared/locales';

/** The results are named for how the battle went for the rival. */
type Moment = 'greeting' | 'cornered' | 'won' | 'lost' | 'tied';
type Script = Readonly<Record<Moment, readonly string[]>>;

/** Not among the messages, which all load with the menu. */
const FILES = import.meta.glob<Partial<Record<RivalId, Script>>>('@shared/locales/*/lines.json', {
  eager: true,
  import: 'default',
});
const SCRIPTS = Object.fromEntries(Object.entries(FILES).map(([path, script]) => [path.split('/').at(-2), script]));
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
