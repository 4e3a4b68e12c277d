import { sumOf } from '../../../core/sum';
import type { BattleKnowledge } from '../../rules/model';
import { unseenCards } from '../../rules/prospects';
import { placeIn } from '../classic/model/position';
import { ME, THEM } from '../classic/model/stage';
import type { Deal } from './deal';
import { afterCall, BERTHS, FIRST_CALL, playsIn, sourceOf, targetOf, type Play } from './formation';
import { callAppeal } from './playout';

/** So far below any other move that no rule of thumb makes it. */
export const THROWN_AWAY = -1;

/** An attack's chance to win its own clash, with every unseen card equally likely. */
export function ownChance({ field, theirDeck, clashes }: BattleKnowledge, deal: Deal, attack: Play): number {
  const at = THEM * BERTHS + targetOf(attack);
  const { card } = field!.them[targetOf(attack)];
  const targets = card ? [card] : unseenCards(field!, theirDeck, clashes);
  const chances = targets.map(({ id }) => {
    deal.cards[at] = placeIn(theirDeck, id);
    return deal.chance(ME, ...deal.formations, attack);
  });
  return sumOf(chances) / targets.length;
}

/** A face-up card of theirs is sure to destroy the called card at once. */
function isDoomed({ field }: BattleKnowledge, deal: Deal, call: Play): boolean {
  const mine = afterCall(deal.formations[ME], sourceOf(call), targetOf(call));
  const theirs = deal.formations[THEM];
  return playsIn(deal.matchUp.plays, theirs, mine).some(
    (reply) =>
      reply < FIRST_CALL &&
      targetOf(reply) === targetOf(call) &&
      field!.them[sourceOf(reply)].faceUp &&
      deal.chance(THEM, theirs, mine, reply) === 1,
  );
}

/**
 * What each of my moves looks like, without looking ahead. A doomed call is like an attack that cannot win, and is
 * `THROWN_AWAY` while any move has hope: to feed cards to the same killer looks like giving up.
 */
export function glanceAt(knowledge: BattleKnowledge, deal: Deal): number[] {
  const plays = deal.playsOf(ME);
  const looks = plays.map((play) => {
    if (play < FIRST_CALL) return ownChance(knowledge, deal, play);
    return isDoomed(knowledge, deal, play) ? 0 : callAppeal(deal, ME, play);
  });
  const hasHope = looks.some((look) => look > 0);
  return looks.map((look, at) => (hasHope && look === 0 && plays[at] >= FIRST_CALL ? THROWN_AWAY : look));
}
