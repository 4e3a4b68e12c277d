import { z } from 'zod';
import { lineupMix, moveMix } from '@shared/battle/ai';
import type { Card } from '@shared/battle/content/card';
import { FULL_DECK, STARTER_CARDS } from '@shared/battle/content/catalog';
import { RIVALS } from '@shared/battle/content/rivals';
import { termsOf } from '@shared/battle/effects/table-rules';
import { clashOf, fieldAfter, fieldOutcome, nextToMove, openingField } from '@shared/battle/rules/field';
import type { Clash } from '@shared/battle/rules/model';
import { nameOf } from '@shared/locales/host';
import { operation, RequestError, type Operations } from '../operation';
import {
  afterCheckedCall,
  cardFrom,
  cardsUnder,
  checkAttack,
  knowledgeAfter,
  matchUpOf,
  reservesUnder,
} from './position';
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
  let field = openingField(
    termsOf({ tableRules: rules }),
    { me: held(mine, 'mine'), them: held(theirs, 'theirs') },
    first,
  );
  let by = first;
  const clashes: Pick<Clash, 'attack' | 'defend' | 'winner'>[] = [];
  for (const [at, made] of attacks.entries()) {
    const place = `attacks[${at}]`;
    if ('lane' in made) field = afterCheckedCall(field, by, { card: made.call, lane: made.lane }, place);
    else {
      checkAttack(field, by, made, place);
      const clash = clashOf(field, by, made, () => {
        if (!made.dice) throw new RequestError(`${place}.dice: the values are equal, so the dice are needed.`);
        return made.dice;
      });
      field = fieldAfter(field, clash);
      clashes.push({ attack: clash.attack, defend: clash.defend, winner: clash.winner });
    }
    by = nextToMove(field, by);
  }
  return { clashes, result: fieldOutcome(field) };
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
