import { expect, test } from 'vitest';
import { otherSide, SHARE, SIDES } from '../../../core/terms';
import { LANES } from '../../content/card';
import { CHARM_IDS } from '../../effects/charms';
import { termsOf } from '../../effects/table-rules';
import {
  branchesOf,
  cardsLeft,
  clashChance,
  clashWinner,
  fieldAfter,
  fieldAfterCall,
  fieldOutcome,
  legalMoves,
  nextToMove,
} from '../../rules/field';
import { fieldOf, sortedDeck, underRules } from '../../rules/table';
import { playAtRandom } from '../../testing/random-play';
import { EVERY_TABLE, setupOf } from '../testing/turns';
import {
  afterCall,
  afterLoss,
  afterWin,
  slotIn,
  SLOTS,
  Deal,
  FIRST_CALL,
  MatchUp,
  playsIn,
  sourceOf,
  targetOf,
} from './deal';
import { OpenSearch } from './playout';

const EACH_CHARM = CHARM_IDS.map((id, at) => ({
  ...underRules(setupOf(8, 8, id), at % 2 ? ['reserves', 'herald'] : ['reserves', 'long-reach', 'reverse']),
  charms: { me: [id], them: [id, CHARM_IDS.at(at - 7)] },
}));

function battleOf(setup, seed) {
  const { states, log } = playAtRandom(setup, seed);
  const first = states.findIndex(({ table }) => table.phase === 'battle');
  const turns = states.slice(first, -1).map(({ table }, at) => ({ table, ...log[first + at + 1] }));
  const decks = SIDES.map((side) => sortedDeck(turns[0].table, side));
  return { turns, matchUp: new MatchUp(decks, termsOf(setup)) };
}

test('a search that follows a battle has the moves and the chances of the rules at every turn', () => {
  for (const setup of [...EVERY_TABLE, ...EACH_CHARM]) {
    for (let seed = 0; seed < 5; seed++) {
      const { turns, matchUp } = battleOf(setup, `follow ${seed}`);
      const deal = new Deal(matchUp, fieldOf(turns[0].table));
      const formations = [...deal.formations];
      const [searched, ruled] = [[], []];
      for (const { table, side, move, events } of turns) {
        const [field, by] = [fieldOf(table), SIDES.indexOf(side)];
        const [own, foe] = [formations[by], formations[1 - by]];
        const idAt = (slot) => matchUp.decks[by][deal.cards[by * SLOTS + slot]].id;
        const plays = playsIn(matchUp.plays, own, foe);
        const moves = legalMoves(field, side);
        searched.push(
          plays.map((play) =>
            play < FIRST_CALL
              ? [idAt(slotIn(own, sourceOf(play))), LANES[targetOf(play)], deal.chance(by, own, foe, play)]
              : [idAt(sourceOf(play)), LANES[targetOf(play)]],
          ),
          deal.hides(by, own),
        );
        ruled.push(
          moves.map((legal) =>
            legal.type === 'attack'
              ? [field[side][LANES.indexOf(legal.from)].card.id, legal.to, clashChance(field, side, legal)]
              : [legal.card, legal.lane],
          ),
          [...field[side], ...(field.reserves?.[side] ?? [])].some(({ faceUp }) => !faceUp),
        );

        const play = plays[moves.findIndex((legal) => JSON.stringify(legal) === JSON.stringify(move))];
        const [from, to] = [sourceOf(play), targetOf(play)];
        if (move.type === 'call') formations[by] = afterCall(own, from, to);
        else {
          const wins = clashWinner(events[0]) === side;
          formations[by] = (wins ? afterWin : afterLoss)(own, from);
          formations[1 - by] = (wins ? afterLoss : afterWin)(foe, to);
        }
      }
      expect(searched).toEqual(ruled);
    }
  }
});

/** By the rules alone, with no tables and no cuts. */
function plainShare(field, by, move) {
  const onward = (after) => {
    const outcome = fieldOutcome(after);
    if (outcome) return by === 'me' ? SHARE[outcome] : 1 - SHARE[outcome];
    const next = nextToMove(after, by);
    const best = Math.max(...legalMoves(after, next).map((reply) => plainShare(after, next, reply)));
    return next === otherSide(by) ? 1 - best : best;
  };
  if (move.type === 'call') return onward(fieldAfterCall(field, by, move));
  return branchesOf(field, by, move).reduce(
    (sum, { chance, clash }) => sum + chance * onward(fieldAfter(field, clash)),
    0,
  );
}

test('the open search gives every move the share that plain search by the rules does', () => {
  const shares = new Set();
  for (const [at, setup] of [...EVERY_TABLE, ...EACH_CHARM].entries()) {
    const { turns, matchUp } = battleOf(setup, 'search');
    const most = at % 16 === 3 ? 6 : 5;
    const late = turns.find(({ table }) => cardsLeft(fieldOf(table), 'me') + cardsLeft(fieldOf(table), 'them') <= most);
    if (!late) continue;
    const [field, by] = [fieldOf(late.table), SIDES.indexOf(late.side)];
    const deal = new Deal(matchUp, field);
    const search = new OpenSearch(deal);
    legalMoves(field, late.side).forEach((move, at) => {
      const share = search.shareAfter(by, deal.formations[by], deal.formations[1 - by], deal.playsOf(by)[at]);
      expect(share).toBeCloseTo(plainShare(field, late.side, move), 9);
      shares.add(share);
    });
  }
  expect([...shares]).toEqual(expect.arrayContaining([0, 0.5, 1, expect.closeTo(15 / 36, 9)]));
});
