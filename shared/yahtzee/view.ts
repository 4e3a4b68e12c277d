import { duoFrom } from '../core/duo';
import { otherSide, outcomeFor, seenFrom, type Side } from '../core/terms';
import {
  TURNS_EACH,
  type ScoreCard,
  type YahtzeeEvent,
  type YahtzeeKnowledge,
  type YahtzeeTable,
  type YahtzeeView,
} from './model';
import { scoreDice, totalOf, usedIn } from './scoring';
import { sideToMove, turnsLeft } from './table';

export function legalMoves(table: YahtzeeTable, side: Side): YahtzeeView['legal'] {
  const toMove = sideToMove(table);
  if (!toMove) return [];
  const givingUp = side === 'me' || table.duo ? (['abandon'] as const) : [];
  return toMove === side ? [table.dice ? 'reroll' : 'roll', ...givingUp] : givingUp;
}

function previousTurn({ turns }: YahtzeeTable, seat: Side): YahtzeeView['previous'] {
  const side = turns.me.length > turns.them.length ? 'me' : 'them';
  const turn = turns[side].at(-1);
  return turn ? { ...turn, side: seenFrom(seat, side) } : null;
}

export function viewOf(table: YahtzeeTable, seat: Side): YahtzeeView {
  const { level, duo, turns, dice, kept, rerolls, outcome, abandoned } = table;
  const toMove = sideToMove(table);
  const cardOf = (side: Side): ScoreCard => ({ turns: turns[side], total: totalOf(turns[side]) });
  return {
    level,
    ...(duo && { duo: duoFrom(seat, duo) }),
    cards: { me: cardOf(seat), them: cardOf(otherSide(seat)) },
    toMove: toMove && seenFrom(seat, toMove),
    round: Math.min(turns.them.length + 1, TURNS_EACH),
    dice,
    kept,
    rerolls,
    prospect: dice && toMove ? scoreDice(dice, usedIn(turns[toMove])) : null,
    previous: previousTurn(table, seat),
    legal: legalMoves(table, seat),
    outcome: outcome && outcomeFor(seat, outcome),
    abandoned,
  };
}

export function show(event: YahtzeeEvent, seat: Side): YahtzeeEvent {
  if (event.type === 'ended') return { ...event, outcome: outcomeFor(seat, event.outcome) };
  return { ...event, side: seenFrom(seat, event.side) };
}

export function knowledgeOf(table: YahtzeeTable, side: Side): YahtzeeKnowledge {
  const own = table.turns[side];
  const theirs = table.turns[otherSide(side)];
  return {
    dice: sideToMove(table) === side ? table.dice : null,
    rerolls: table.rerolls,
    turnsLeft: turnsLeft(table),
    used: usedIn(own),
    theirUsed: usedIn(theirs),
    lead: totalOf(own) - totalOf(theirs),
  };
}
