import { SHARE } from '../../../core/terms';
import { startersUnder } from '../../effects/opening';
import { openingField } from '../../rules/field';
import type { BattleKnowledge } from '../../rules/model';
import { placeIn, type Placement } from '../classic/model/position';
import { ME, otherSeat, THEM, type Seat } from '../classic/model/seats';
import { drawsOn } from '../classic/model/strategy';
import { SLOTS, Deal, type MatchUp, type Play } from './deal';
import type { Guess } from './guesses';
import { Playouts } from './playout';

/** My hand by slot, if I place this lineup. */
export function slotsWith({ deck, hand }: BattleKnowledge, lineup: Placement): number[] {
  const waiting = hand.map(({ id }) => placeIn(deck, id)).filter((card) => !lineup.includes(card));
  return [...lineup, ...waiting.sort((a, b) => a - b)];
}

/** How much is worked out for each choice. */
export interface Method {
  readonly playouts: number;
  /** The part of a share that comes from the open search. The rest is the playouts'. */
  readonly open: number;
  /** The positions that the open search may visit. The guesses that are left then go by playouts alone. */
  readonly work: number;
  /** A playout is finished by the open search only once this few cards are left. */
  readonly searchUpTo: number;
}

/**
 * The share of `by` after each of its `plays`, or, for undefined, as it is about to move. Playouts keep each side's
 * secrets but play loosely, and the open search plays best but keeps none: a mix of the two is stronger than either.
 */
export function sharesAfter(
  deal: Deal,
  by: Seat,
  plays: readonly (Play | undefined)[],
  guesses: readonly Guess[],
  method: Method,
): number[] {
  const [own, foe] = [deal.formations[by], deal.formations[otherSeat(by)]];
  // With all that the mover cannot see known, the open search is a share that it can make sure of.
  const isFloor = by === ME && guesses.length === 1;
  const shares = plays.map(() => 0);
  let played = 0;
  let work = 0;
  const chances = guesses.map(({ chance }) => chance);
  drawsOn(chances, method.playouts).forEach((draws, guess) => {
    const { cards, chance } = guesses[guess];
    const repeats = Math.max(1, draws);
    deal.suppose(THEM, cards);
    const playouts = new Playouts(deal, method.searchUpTo);
    const open = work < method.work ? method.open : 0;
    for (let at = 0; at < plays.length; at++) {
      const play = plays[at];
      let loose = 0;
      for (let repeat = 0; open < 1 && repeat < repeats; repeat++) loose += playouts.play(played + repeat, by, play);
      let best = 0;
      if (open > 0)
        best =
          play === undefined ? playouts.search.share(by, own, foe) : playouts.search.shareAfter(by, own, foe, play);
      shares[at] += chance * Math.max(open * best + ((1 - open) * loose) / repeats, isFloor ? best : 0);
    }
    played += repeats;
    work += playouts.search.work;
  });
  return shares;
}

/** For each way that the coin can fall: who starts, and a deal with the right cards face up, whichever they are. */
export function openingsOf(matchUp: MatchUp): { readonly by: Seat; readonly deal: Deal }[] {
  const { decks, terms } = matchUp;
  const cards = { me: decks[ME].slice(0, SLOTS), them: decks[THEM].slice(0, SLOTS) };
  return startersUnder(terms).map((first) => ({
    by: first === 'me' ? ME : THEM,
    deal: new Deal(matchUp, openingField(terms, cards, first)),
  }));
}

/** My share with each lineup, before the coin. */
export function lineupShares(
  knowledge: BattleKnowledge,
  matchUp: MatchUp,
  lineups: readonly Placement[],
  guesses: readonly Guess[],
  method: Method,
): number[] {
  const openings = openingsOf(matchUp);
  return lineups.map((lineup) => {
    const slots = slotsWith(knowledge, lineup);
    return openings.reduce((sum, { by, deal }) => {
      deal.suppose(ME, slots);
      const [share] = sharesAfter(deal, by, [undefined], guesses, method);
      return sum + (by === ME ? share : SHARE.win - share) / openings.length;
    }, 0);
  });
}
