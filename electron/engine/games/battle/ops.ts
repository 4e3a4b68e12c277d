import { z } from 'zod';
import { attackMix, lineupMix } from '@shared/battle/brain';
import { FULL_DECK, STARTER_CARDS } from '@shared/battle/catalog';
import { clashOf, fieldAfter, fieldOutcome, mapTriple, rowOf, type Field } from '@shared/battle/field';
import { RIVALS } from '@shared/battle/rivals';
import { otherSide } from '@shared/core/terms';
import { cardFrom, checkAttack, checkHistory } from './history';
import { attackRequest, lineupRequest, playRequest } from './requests';
import { operation, RequestError, type Operations } from '../operation';

const catalog = operation(z.object({}), () => ({
  cards: FULL_DECK,
  starter: STARTER_CARDS,
  rivals: RIVALS.map(({ id, name, level, deck }) => ({ id, name, level, deck })),
}));

const play = operation(playRequest, ({ mine, theirs, first, attacks }) => {
  let field: Field = { me: rowOf(mine), them: rowOf(theirs) };
  const clashes = attacks.map((made, at) => {
    const by = at % 2 === 0 ? first : otherSide(first);
    checkAttack(field, by, made, `attacks[${at}]`);
    const clash = clashOf(field, by, made, () => {
      if (!made.dice) throw new RequestError(`attacks[${at}].dice: the values are equal, so the dice are needed.`);
      return made.dice;
    });
    field = fieldAfter(field, clash);
    return { attack: clash.attack, defend: clash.defend, winner: clash.winner };
  });
  return { clashes, result: fieldOutcome(field) };
});

const lineup = operation(lineupRequest, ({ level, deck, theirDeck, hand: ids }) => {
  const hand = ids.map((id, at) => cardFrom(deck, id, `hand[${at}]`));
  return { lineups: lineupMix({ task: 'place', deck, theirDeck, hand, lineup: null, clashes: [] }, level) };
});

const attack = operation(attackRequest, ({ level, deck, theirDeck, lineup: ids, clashes }) => {
  const placed = mapTriple(ids, (id) => cardFrom(deck, id, 'lineup'));
  checkHistory({ me: deck, them: theirDeck }, placed, clashes);
  return { attacks: attackMix({ task: 'attack', deck, theirDeck, hand: placed, lineup: ids, clashes }, level) };
});

export const operations: Operations = {
  'battle.catalog': catalog,
  'battle.play': play,
  'battle.lineup': lineup,
  'battle.attack': attack,
};
