import type { Demonstration } from '@renderer/play/presenter';
import { LANES, type Card, type CardId, type Triple } from '@shared/battle/content/card';
import { mapTriple } from '@shared/battle/rules/field';
import { lineFrames, scriptFrames } from '@shared/battle/rules/line';
import type { BattleEvent, BattleLine, BattleView, Clash } from '@shared/battle/rules/model';
import { evolve, lay } from '@shared/battle/rules/table';
import type { BattleAdvice } from '../common/hints';
import { describeEnding } from './words';

/** A lane that no clash reaches stays face down to the end, so any card can stand in it. */
function supposedRow({ setup }: BattleView, clashes: readonly Clash[]): Triple<Card> {
  const shown = mapTriple(LANES, (lane): CardId | undefined => {
    const clash = clashes.find(({ by, from, to }) => (by === 'them' ? from : to) === lane);
    return clash && (clash.by === 'them' ? clash.attacker : clash.defender);
  });
  const spare = setup.cards.them.filter(({ id }) => !shown.includes(id));
  return mapTriple(shown, (id, lane) => setup.cards.them.find((card) => card.id === id) ?? spare[LANES.indexOf(lane)]);
}

const played = (clash: Clash): BattleEvent => ({ type: 'clash', ...clash });

function demonstration(line: BattleLine, view: BattleView): Demonstration<'battle'> {
  const { move, script } = line;
  if (script) return { move, frames: scriptFrames(view, move, script), ending: describeEnding(line) };
  const clashes = [...view.clashes, ...line.clashes];
  const theirs = supposedRow(view, clashes);
  const mine = move.type === 'place' ? move.lineup : mapTriple(view.rows.me!, ({ card }) => card!.id);
  const events: BattleEvent[] = [
    { type: 'dealt', hands: { me: view.hand, them: theirs } },
    { type: 'placed', side: 'me', lineup: mine },
    { type: 'placed', side: 'them', lineup: mapTriple(theirs, ({ id }) => id) },
    { type: 'coin', first: clashes[0].by },
    ...clashes.map(played),
  ];
  // A lineup's line begins with the coin.
  const start = events.length - line.clashes.length - Number(move.type === 'place');
  const frames = lineFrames(events.slice(0, start).reduce(evolve, lay(view.setup)), events.slice(start));
  return { move, frames, ending: describeEnding(line) };
}

export function demonstrate({ insight }: BattleAdvice, view: BattleView): Demonstration<'battle'>[] {
  return insight.lines.map((line) => demonstration(line, view));
}
