import { attackMix, lineupMix } from '@shared/battle/brain';
import {
  afterEvent,
  endingsOf,
  holdersOf,
  isBeaten,
  newCampaign,
  withDeck,
  type Campaign,
} from '@shared/battle/campaign';
import { byStrength } from '@shared/battle/card';
import { cardById, FULL_DECK } from '@shared/battle/catalog';
import type { BattleMove, RivalId } from '@shared/battle/model';
import { RIVALS } from '@shared/battle/rivals';
import { battleRules } from '@shared/battle/rules';
import { stakesSetup } from '@shared/battle/setups';
import { suggestDeck } from '@shared/battle/suggest';
import { sideToMove, type BattleTable } from '@shared/battle/table';
import { playMove, startGame } from '@shared/core/game';
import { Random } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { deriveSeed, type Seed } from '@shared/core/seed';
import type { Outcome, Side } from '@shared/core/terms';

/** A campaign that is still going after this many battles counts as unfinished. */
export const BATTLE_LIMIT = 1500;

/** How the rivals above `normal` think. */
export interface Thinking {
  /** As a fraction of the app's. */
  readonly effort: number;
  /** `master` solves each new pair of decks, which is too slow for a thousand campaigns at any effort. */
  readonly mastersPlay: 'hard' | 'master';
}

export interface BattleRecord {
  readonly rivalId: RivalId;
  /** The rival had not yet been beaten twice. */
  readonly climbing: boolean;
  readonly outcome: Outcome;
  /** Owned after the exchange. */
  readonly cards: number;
}

/** The player climbs the ladder without detours, and then visits the lowest rival that holds a missing card. */
function nextRival(campaign: Campaign): RivalId {
  const unbeaten = RIVALS.find(({ id }) => !isBeaten(campaign, id));
  if (unbeaten) return unbeaten.id;
  const missing = FULL_DECK.filter(({ id }) => !campaign.owned.includes(id));
  const holders = missing.flatMap(({ id }) => holdersOf(campaign, id)).map(({ rivalId }) => rivalId);
  return RIVALS.filter(({ id }) => holders.includes(id))[0].id;
}

function chooseMove(table: BattleTable, side: Side, random: Random, thinking: Thinking): BattleMove {
  if (table.phase === 'exchange')
    return { type: 'take', card: table.exchange.offer.map(cardById).sort(byStrength)[0].id };
  const knowledge = battleRules.knowledge(table, side);
  const rivalLevel = table.setup.level === 'master' ? thinking.mastersPlay : table.setup.level;
  const level = side === 'me' ? 'normal' : rivalLevel;
  if (table.phase === 'pick')
    return { type: 'place', lineup: random.pickByChance(lineupMix(knowledge, level, thinking.effort)).cards };
  const { from, to } = random.pickByChance(attackMix(knowledge, level, thinking.effort));
  return { type: 'attack', from, to };
}

function playBattle(before: Campaign, rivalId: RivalId, seed: Seed, thinking: Thinking): [Campaign, Outcome] {
  const setup = stakesSetup(before, rivalId);
  const random = new Random(deriveSeed(seed, 'choices'));
  let campaign = before;
  let { state } = startGame(battleRules, setup, seed);
  for (let side = sideToMove(state.table); side; side = sideToMove(state.table)) {
    const played = unwrap(playMove(battleRules, state, side, chooseMove(state.table, side, random, thinking)));
    campaign = played.entry.events.reduce((now, event) => afterEvent(now, setup, event), campaign);
    state = played.state;
  }
  if (!state.table.outcome) throw new Error(`The battle with seed ${seed} stopped without a result`);
  return [campaign, state.table.outcome];
}

/** Every battle up to the full set, or up to the limit. */
export function playCampaign(seed: Seed, thinking: Thinking): BattleRecord[] {
  const battles: BattleRecord[] = [];
  let campaign = newCampaign();
  while (endingsOf(campaign).length < 2 && battles.length < BATTLE_LIMIT) {
    const rivalId = nextRival(campaign);
    const climbing = !isBeaten(campaign, rivalId);
    const fielded = unwrap(withDeck(campaign, suggestDeck(campaign, rivalId)));
    const [after, outcome] = playBattle(fielded, rivalId, deriveSeed(seed, `battle/${battles.length}`), thinking);
    battles.push({ rivalId, climbing, outcome, cards: after.owned.length });
    campaign = after;
  }
  return battles;
}
