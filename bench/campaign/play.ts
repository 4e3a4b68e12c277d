import {
  afterEvent,
  endingsOf,
  holdersOf,
  isBeaten,
  newCampaign,
  withDeck,
  type Campaign,
} from '@shared/battle/campaign/campaign';
import { earn, payDue } from '@shared/battle/campaign/rewards';
import { stakesSetup } from '@shared/battle/campaign/setups';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS, type RivalId } from '@shared/battle/content/rivals';
import type { BattleMove } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import { sideToMove, type BattleTable } from '@shared/battle/rules/table';
import { playMove, startGame } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { deriveSeed, type Seed } from '@shared/core/seed';
import type { Level, Outcome, Side } from '@shared/core/terms';
import { levelMove, type Player } from './players';

/** A campaign that is still going after this many battles counts as unfinished. */
const BATTLE_LIMIT = 1500;

/** How much of the app's effort a rival of each level spends. */
export type Efforts = Readonly<Partial<Record<Level, number>>>;

export interface BattleRecord {
  readonly rivalId: RivalId;
  /** The rival had not yet been beaten. */
  readonly climbing: boolean;
  readonly outcome: Outcome;
  /** Owned after the exchange. */
  readonly cards: number;
}

export type Goal = (campaign: Campaign) => boolean;
export const bothEndings: Goal = (campaign) => endingsOf(campaign).length === 2;

/** The player climbs the ladder without detours, and then visits the lowest rival that holds a missing card. */
function nextRival(campaign: Campaign): RivalId {
  const unbeaten = RIVALS.find(({ id }) => !isBeaten(campaign, id));
  if (unbeaten) return unbeaten.id;
  const missing = FULL_DECK.filter(({ id }) => !campaign.owned.includes(id));
  const holders = missing.flatMap(({ id }) => holdersOf(campaign, id)).map(({ rivalId }) => rivalId);
  return RIVALS.filter(({ id }) => holders.includes(id))[0].id;
}

function playBattle(
  player: Player,
  before: Campaign,
  rivalId: RivalId,
  seed: Seed,
  efforts: Efforts,
): [Campaign, Outcome] {
  let campaign = unwrap(withDeck(before, player.deck(before, rivalId)));
  const setup = stakesSetup(campaign, rivalId);
  const random = new Random(deriveSeed(seed, 'choices'));
  const moveOf = (table: BattleTable, side: Side): BattleMove => {
    if (side === 'them') return levelMove(table, side, setup.level, random, efforts[setup.level]);
    return table.phase === 'exchange'
      ? { type: 'take', card: player.prize(table.exchange.offer) }
      : player.move(table, random);
  };
  let { state } = startGame(battleRules, setup, seed);
  for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
    const played = unwrap(playMove(battleRules, state, side, moveOf(state.table, side)));
    campaign = played.entry.events.reduce((now, event) => afterEvent(now, setup, event), campaign);
    state = played.state;
  }
  if (!state.table.outcome) throw new Error(`The battle with seed ${seed} stopped without a result`);
  return [campaign, state.table.outcome];
}

/** Every battle for stakes up to the goal. The first battle's prize is in hand, as skipping that battle pays it too. */
export function playCampaign(player: Player, goal: Goal, seed: Seed, efforts: Efforts): BattleRecord[] {
  const battles: BattleRecord[] = [];
  let campaign = payDue(earn(newCampaign(), 'first-battle'));
  while (!goal(campaign)) {
    if (battles.length === BATTLE_LIMIT)
      throw new Error(`The campaign with seed ${seed} is unfinished after ${BATTLE_LIMIT} battles`);
    const rivalId = nextRival(campaign);
    const climbing = !isBeaten(campaign, rivalId);
    const [after, outcome] = playBattle(
      player,
      campaign,
      rivalId,
      deriveSeed(seed, `battle/${battles.length}`),
      efforts,
    );
    battles.push({ rivalId, climbing, outcome, cards: after.owned.length });
    campaign = after;
  }
  return battles;
}
