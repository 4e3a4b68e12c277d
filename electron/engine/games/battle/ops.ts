import { z } from 'zod';
import { lineupMix, moveMix } from '@shared/battle/ai';
import type { Card } from '@shared/battle/content/card';
import { FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { termsOf } from '@shared/battle/effects/table-rules';
import { opening, placedField } from '@shared/battle/rules/field';
import type { Clash, FieldMove } from '@shared/battle/rules/model';
import { nameOf } from '@shared/locales/host';
import { operation, type Operations } from '../operation';
import { cardFrom, cardsUnder, checkedTurn, knowledgeAfter, matchUpOf, reservesUnder } from './position';
import { attackRequest, lineupRequest, playRequest, type GivenCard } from './requests';

const catalog = operation(z.object({}), () => ({
  cards: FULL_DECK.map(({ id, ...card }) => ({ id, name: nameOf(id, 'en'), ...card })),
  starter: STARTER_CARDS,
  rivals: RIVALS.map(({ id, level, deck }) => ({ id, name: nameOf(id, 'en'), level, deck })),
}));

const play = operation(playRequest, ({ rules, mine, theirs, reserves, first, attacks }) => {
  const waiting = reservesUnder(rules, reserves);
  const held = (row: readonly GivenCard[], name: 'mine' | 'theirs'): Card[] => [
    ...cardsUnder(rules, row, name),
    ...cardsUnder(rules, waiting?.[name] ?? [], `reserves.${name}`),
  ];
  const cards = { me: held(mine, 'mine'), them: held(theirs, 'theirs') };
  let turn = opening(placedField(termsOf({ tableRules: rules }), cards), first);
  const clashes: Pick<Clash, 'attack' | 'defend' | 'winner'>[] = [];
  for (const [at, made] of attacks.entries()) {
    const move: FieldMove =
      'lane' in made ? { type: 'call', card: made.call, lane: made.lane } : { type: 'attack', ...made };
    turn = checkedTurn(turn, move, `attacks[${at}]`, 'dice' in made ? made.dice : null);
    const [event] = turn.events;
    if (event.type === 'clash') clashes.push({ attack: event.attack, defend: event.defend, winner: event.winner });
  }
  return { clashes, result: turn.outcome };
});

const lineup = operation(lineupRequest, (request) => {
  const matchUp = matchUpOf(request);
  const hand = request.hand.map((id, at) => cardFrom(matchUp.deck, id, `hand[${at}]`));
  return { lineups: lineupMix({ ...matchUp, task: 'place', hand, lineup: null, clashes: [] }, request.level) };
});

const attack = operation(attackRequest, (request) => ({
  attacks: moveMix(knowledgeAfter(request), request.level).map(({ move, chance }) =>
    move.type === 'call' ? { call: move.card, lane: move.lane, chance } : { from: move.from, to: move.to, chance },
  ),
}));

export const operations: Operations = {
  'battle.catalog': catalog,
  'battle.play': play,
  'battle.lineup': lineup,
  'battle.attack': attack,
};
