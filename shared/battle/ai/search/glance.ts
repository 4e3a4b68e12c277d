import { LRUCache } from 'lru-cache';
import { meanOf } from '../../../core/numbers';
import { otherSide, type Level, type Side } from '../../../core/terms';
import { HAND_SIZE, strengthOf, type Card, type Triple } from '../../content/card';
import { kitOf } from '../../effects/kit';
import type { Terms } from '../../effects/table-rules';
import { IN_RESERVE } from '../../effects/vocabulary';
import { bonusOf, chanceAt, chanceOf, facing } from '../../rules/clash';
import { mapTriple } from '../../rules/field';
import { FIRST_CALL, laneOf, spotOf, UNKNOWN, type Fight, type Play, type Team, type Unit } from '../../rules/fight';
import { clashShare, laneOdds } from '../../rules/fit';
import type { BattleKnowledge } from '../../rules/model';
import { cardsBehind } from '../../rules/prospects';
import { placementsOf, type Placement } from '../classic/model/position';
import { favouring } from '../classic/model/strategy';

/** What a player makes of a card or a move without looking ahead. It is all of `easy` and `normal`. */

/** A call appeals like an attack with about one chance in three, and a little more with a card that fits the lane. */
const CALL = { appeal: 0.2, forFit: 0.3 };
/** Blades beyond this, either way, fare alike against all but a run's rarest shields. */
const WIDEST = 32;
const lineups: Placement[][] = [];
/** By places in a hand of this size. */
const lineupsOf = (size: number): Placement[] => (lineups[size] ??= placementsOf([...Array(size).keys()]));
export const HAND_LINEUPS = lineupsOf(HAND_SIZE);

/** Two decks under some terms, with what both sides can work out from the lists. */
export class MatchUp {
  /** By a card's place in its deck: the share of its first clashes that it wins in each lane. */
  readonly fits: Record<Side, Triple<number>[]>;
  private readonly blindChances = new Float64Array(2 * 3 * (2 * WIDEST + 1)).fill(-1);

  constructor(
    readonly decks: Readonly<Record<Side, readonly Card[]>>,
    readonly terms: Terms,
  ) {
    const fitsOf = (side: Side): Triple<number>[] => {
      const charms = { me: terms.charms[side], them: terms.charms[otherSide(side)] };
      return decks[side].map((card) =>
        mapTriple(laneOdds(card, decks[otherSide(side)], terms.rules, charms), clashShare),
      );
    };
    this.fits = { me: fitsOf('me'), them: fitsOf('them') };
  }

  /** Makes a unit the card at this place in its side's deck. */
  deal(unit: Unit, place: number): void {
    unit.become(this.decks[unit.army.side][place]);
    unit.place = place;
  }

  /** Deals these places to a side's lanes, and then to its reserve. */
  dealAll({ row, reserve }: Team, places: readonly number[]): void {
    [...row, ...reserve].forEach((unit, spot) => this.deal(unit, places[spot]));
  }

  /** Deals a hand in its best lineup. `scores` has each card's part of a lineup, by its place and lane. */
  dealBest(team: Team, hand: readonly number[], scores: readonly Triple<number>[]): void {
    let [best, most] = [HAND_LINEUPS[0], -Infinity];
    for (const lineup of lineupsOf(hand.length)) {
      const score = scores[hand[lineup[0]]][0] + scores[hand[lineup[1]]][1] + scores[hand[lineup[2]]][2];
      if (score > most) [best, most] = [lineup, score];
    }
    this.dealAll(team, [...best.map((at) => hand[at]), ...hand.filter((_, at) => !best.includes(at))]);
  }

  /** Gives each card that shows its place. */
  number(fight: Fight): Fight {
    for (const { row, reserve, side } of [fight.me, fight.them]) {
      for (const unit of [...row, ...reserve]) unit.place = this.decks[side].findIndex(({ id }) => id === unit.card.id);
    }
    return fight;
  }

  /** A face-down card is taken for any of its deck, as printed: a search has no time to count them one by one. */
  private blindChance(own: Unit, foe: Unit): number {
    const { card, kit, army } = foe;
    foe.card = UNKNOWN;
    foe.kit = army.kit;
    const bonus = bonusOf(own, foe, null, true) - bonusOf(foe, own, own.card, false);
    foe.card = card;
    foe.kit = kit;
    const blade = Math.max(-WIDEST, Math.min(WIDEST, own.card.attack[facing(own, foe)] + bonus));
    const shield = facing(foe, own);
    const at = 6 * (blade + WIDEST) + 2 * shield + Number(army.side === 'me');
    if (this.blindChances[at] < 0) this.blindChances[at] = this.meanChance(army.side, blade, shield);
    return this.blindChances[at];
  }

  private meanChance(defender: Side, blade: number, shield: number): number {
    const [own, foe] = [otherSide(defender), defender].map((side) => kitOf(this.terms, side));
    return meanOf(this.decks[defender].map(({ defend }) => chanceAt(blade - defend[shield], own, foe, this.terms)));
  }

  /** A face-up card of the other side's is sure to beat it there. */
  private isDoomed(unit: Unit, lane: number): boolean {
    const { called } = unit;
    let doomed = false;
    unit.lane = lane;
    unit.called = true;
    for (const foe of unit.army.foe.row) {
      doomed ||= foe.faceUp && !foe.destroyed && foe.reaches(lane) && chanceOf(foe, unit, this.terms) === 1;
    }
    unit.lane = IN_RESERVE;
    unit.called = called;
    return doomed;
  }

  /** How a move looks to the side that makes it: an attack as its chance, and a doomed call as one that has none. */
  appeal({ mover }: Fight, play: Play): number {
    const own = mover.at(spotOf(play));
    const lane = laneOf(play);
    if (play >= FIRST_CALL) {
      return this.isDoomed(own, lane) ? 0 : CALL.appeal + CALL.forFit * this.fits[mover.side][own.place][lane];
    }
    const foe = mover.foe.row[lane];
    return foe.faceUp ? chanceOf(own, foe, this.terms) : this.blindChance(own, foe);
  }

  /** The same for each of my moves at a real table, where the unseen cards are counted one by one. */
  appeals(fight: Fight, unseen: readonly Card[]): number[] {
    return fight.plays.map((play) => {
      if (play >= FIRST_CALL || fight.them.row[laneOf(play)].faceUp) return this.appeal(fight, play);
      const supposed = fight.copy();
      const target = supposed.them.row[laneOf(play)];
      const chances = cardsBehind(fight, target, unseen).map((card) => {
        target.become(card);
        return supposed.chance(play);
      });
      return meanOf(chances);
    });
  }
}

/** For speed only: a battle asks about the same two, one for each seat, at every move. */
const matchUps = new LRUCache<string, MatchUp>({ max: 4 });

export function matchUpIn({ deck, theirDeck, terms }: BattleKnowledge): MatchUp {
  const key = JSON.stringify([deck, theirDeck, terms]);
  const matchUp = matchUps.get(key) ?? new MatchUp({ me: deck, them: theirDeck }, terms!);
  matchUps.set(key, matchUp);
  return matchUp;
}

/** A level that goes by looks alone. The coach reads the very same habits. */
export interface Habit {
  /** A card's part of a lineup's score. A score lower by 1 makes the lineup nearly three times rarer. */
  liking(matchUp: MatchUp, side: Side, place: number, lane: number): number;
  /** A chance for each of the mover's plays. */
  playChances(fight: Fight, appeals: readonly number[]): number[];
}

/** To feed cards to the same killer looks like giving up, so no habit does it while any move has hope. */
function favouringLooks(
  fight: Fight,
  appeals: readonly number[],
  spread: number,
  look: (at: number) => number,
): number[] {
  const hasHope = appeals.some((appeal) => appeal > 0);
  const isFed = (at: number): boolean => hasHope && appeals[at] === 0 && fight.plays[at] >= FIRST_CALL;
  return favouring(
    appeals.map((_, at) => (isFed(at) ? -Infinity : look(at))),
    spread,
  );
}

const TOP_VALUE = 9;
const EASY = { lineupSpread: 6, playSpread: 0.35, call: 0.9 };

/** Likes big cards whatever their lane, or small ones where the lower wins, and trusts such a blade as much as the odds. */
const easy: Habit = {
  liking: ({ decks, terms }, side, place) =>
    ((kitOf(terms).traits.reverse ? -1 : 1) * strengthOf(decks[side][place])) / EASY.lineupSpread,
  playChances: (fight, appeals) =>
    favouringLooks(fight, appeals, EASY.playSpread, (at) => {
      const { mover, plays } = fight;
      if (plays[at] >= FIRST_CALL) return EASY.call;
      const own = mover.row[spotOf(plays[at])];
      const blade = own.card.attack[facing(own, mover.foe.row[laneOf(plays[at])])];
      return appeals[at] + (mover.kit.traits.reverse ? TOP_VALUE + 1 - blade : blade) / TOP_VALUE;
    }),
};

/** How much a lane counts in a lineup: the center meets more cards. */
const LANE_WEIGHTS = [1, 1.5, 1];
const NORMAL_SPREAD = 0.04;

/** The cards that fit each lane best, then the attack likeliest to win at once. It calls when none is likely to. */
const normal: Habit = {
  liking: ({ fits }, side, place, lane) => (LANE_WEIGHTS[lane] * fits[side][place][lane]) / NORMAL_SPREAD,
  playChances: (fight, appeals) => favouringLooks(fight, appeals, NORMAL_SPREAD, (at) => appeals[at]),
};

export const HABITS = { easy, normal };

export function habitOf(level?: Level): Habit | undefined {
  return level === 'easy' || level === 'normal' ? HABITS[level] : undefined;
}
