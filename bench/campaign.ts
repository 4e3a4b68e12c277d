// Whole campaigns through the real rules, without lessons, by a beginner and by a player of the `normal` level.
import { parseArgs } from 'node:util';
import { handPlacements, lineupScorer } from '@shared/battle/ai/classic/model/position';
import {
  afterEvent,
  deckOf,
  endingsOf,
  holdersOf,
  isBeaten,
  newCampaign,
  withDeck,
  type Campaign,
} from '@shared/battle/campaign/campaign';
import { earn, payDue } from '@shared/battle/campaign/rewards';
import { stakesSetup } from '@shared/battle/campaign/setups';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { byStrength, type CardId } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS, type RivalId } from '@shared/battle/content/rivals';
import { DICE_CHANCE } from '@shared/battle/rules/clash';
import { mapTriple } from '@shared/battle/rules/field';
import type { LegalAttack } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import { deriveSeed, seedFromText } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { playBattle, playerAt, type Player } from './support/battles';
import { estimateOf, percentile, range, report, scaled, type Estimate } from './support/measure';

const BATTLE_LIMIT = 1500;

const { values: options } = parseArgs({
  options: {
    campaigns: { type: 'string', default: String(scaled(400)) },
    beginners: { type: 'string', default: String(scaled(1000)) },
    effort: { type: 'string', default: '0.05' },
  },
});

interface Climber {
  deck(campaign: Campaign, rivalId: RivalId): readonly CardId[];
  readonly play: Player;
  isDone(campaign: Campaign): boolean;
}

function bestOf<T>(choices: readonly T[], worth: (choice: T) => number): T {
  return choices.reduce((best, choice) => (worth(choice) > worth(best) ? choice : best));
}

/** The beginner counts no cards: against a face-down one it trusts the size of its blade. */
function appealOf({ attack, defend }: LegalAttack): number {
  if (defend === null) return attack / 10;
  return attack === defend ? DICE_CHANCE : Number(attack > defend);
}

const BEGINNER: Climber = {
  deck: deckOf,
  play(knowledge, _random, table) {
    if (table.phase === 'exchange') return { type: 'take', card: table.exchange.offer[0] };
    if (table.phase === 'battle') {
      const { from, to } = bestOf(battleRules.view(table, 'me', false).attacks, appealOf);
      return { type: 'attack', from, to };
    }
    const best = bestOf(handPlacements(knowledge), lineupScorer(knowledge.deck));
    return { type: 'place', lineup: mapTriple(best, (card) => knowledge.deck[card].id) };
  },
  isDone: (campaign) => RIVALS.slice(0, 5).every(({ id }) => isBeaten(campaign, id)),
};

const NORMAL: Climber = {
  deck: suggestDeck,
  play(knowledge, random, table) {
    if (table.phase !== 'exchange') return playerAt('normal')(knowledge, random, table);
    return { type: 'take', card: table.exchange.offer.map(cardById).sort(byStrength)[0].id };
  },
  isDone: (campaign) => endingsOf(campaign).length === 2,
};

/** The player climbs the ladder without detours, and then visits the lowest rival that holds a missing card. */
function nextRival(campaign: Campaign): RivalId {
  const unbeaten = RIVALS.find(({ id }) => !isBeaten(campaign, id));
  if (unbeaten) return unbeaten.id;
  const missing = FULL_DECK.filter(({ id }) => !campaign.owned.includes(id));
  const holders = missing.flatMap(({ id }) => holdersOf(campaign, id)).map(({ rivalId }) => rivalId);
  return RIVALS.filter(({ id }) => holders.includes(id))[0].id;
}

interface Battle {
  /** The rival, unless it was already beaten. */
  readonly rung: RivalId | null;
  readonly share: number;
}

/** The first battle's prize is in hand, as skipping that battle pays it too. */
function playCampaign(climber: Climber, number: number): Battle[] {
  const battles: Battle[] = [];
  let campaign = payDue(earn(newCampaign(), 'first-battle'));
  while (!climber.isDone(campaign)) {
    if (battles.length === BATTLE_LIMIT) throw new Error(`Campaign ${number} does not end`);
    const rivalId = nextRival(campaign);
    campaign = unwrap(withDeck(campaign, climber.deck(campaign, rivalId)));
    const setup = stakesSetup(campaign, rivalId);
    const them = playerAt(setup.level, ['hard', 'master'].includes(setup.level) ? Number(options.effort) : 1);
    const seed = deriveSeed(seedFromText(`campaign ${number}`), `battle/${battles.length}`);
    const { share, events } = playBattle(setup, { me: climber.play, them }, seed, 'choices');
    battles.push({ rung: isBeaten(campaign, rivalId) ? null : rivalId, share });
    campaign = events.reduce((now, event) => afterEvent(now, setup, event), campaign);
  }
  return battles;
}

function sharesByRung(campaigns: readonly Battle[][]): Estimate[] {
  const byRung = Map.groupBy(campaigns.flat(), ({ rung }) => rung);
  return RIVALS.map(({ id }) => estimateOf(byRung.get(id)?.map(({ share }) => share) ?? []));
}

function lengthOf(campaigns: readonly Battle[][], percent: number): number {
  const lengths = campaigns.map(({ length }) => length);
  return percentile(lengths, percent);
}

const beginners = range(Number(options.beginners)).map((number) => playCampaign(BEGINNER, number));
const [first, second] = sharesByRung(beginners);
report(`${beginners.length} beginners`, [
  { name: 'Share against the first rival', ...first, least: 0.62 },
  { name: 'Share against the second', ...second, least: 0.55 },
  { name: 'Battles for five rivals, median', value: lengthOf(beginners, 50), most: 25 },
  { name: 'The same, 90th percentile', value: lengthOf(beginners, 90), most: 40 },
]);

const normals = range(Number(options.campaigns)).map((number) => playCampaign(NORMAL, number));
const climbs = normals.map((battles) => battles.filter(({ rung }) => rung));
const shares = sharesByRung(normals);
const rises = shares.slice(1).map(({ value }, below) => value - shares[below].value);
const ends = { 0: { least: 0.66, most: 0.74 }, [RIVALS.length - 1]: { least: 0.36, most: 0.44 } };
report(`${normals.length} normal players, with hard and master rivals at ${options.effort} of the app's effort`, [
  ...RIVALS.map(({ id }, rung) => ({ name: `Share against ${id}`, ...shares[rung], ...ends[rung] })),
  { name: 'Largest rise from one rung to the next', value: Math.max(...rises), most: 0.04 },
  { name: 'Battles for the ladder, median', value: lengthOf(climbs, 50), least: 35, most: 55 },
  { name: 'Battles for all 60 cards, median', value: lengthOf(normals, 50), most: 110 },
]);
