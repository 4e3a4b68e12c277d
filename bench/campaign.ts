// Whole campaigns through the real rules, without lessons, by a beginner and by a player of the `normal` level,
// and what the house rules do to ties and to the suggested deck.
import { handPlacements, lineupScorer, usableStrength } from '@shared/battle/ai/classic/model/position';
import { bestDeck } from '@shared/battle/best-deck';
import {
  afterEvent,
  deckOf,
  endingsOf,
  gain,
  holdersOf,
  isBeaten,
  isOpen,
  newCampaign,
  withDeck,
  type Campaign,
} from '@shared/battle/campaign/campaign';
import { FIRST_TO_OFFER_BOTH, houseRulesOf } from '@shared/battle/campaign/houses';
import { earn, payDue } from '@shared/battle/campaign/rewards';
import { stakesSetup } from '@shared/battle/campaign/setups';
import { suggestDeck } from '@shared/battle/campaign/suggest';
import { byStrength, LANES, type CardId } from '@shared/battle/content/card';
import { cardById, FULL_DECK } from '@shared/battle/content/catalog';
import { RIVALS, type RivalId } from '@shared/battle/content/rivals';
import { DICE_CHANCE } from '@shared/battle/rules/clash';
import { mapTriple } from '@shared/battle/rules/field';
import type { BattleMove, BattleView, Call, LegalAttack } from '@shared/battle/rules/model';
import { battleRules } from '@shared/battle/rules/rules';
import { deriveSeed, seedFromText } from '@shared/core/random';
import { unwrap } from '@shared/core/result';
import { SHARE } from '@shared/core/terms';
import { playBattle, playerAt, type Player } from './support/battles';
import {
  estimateOf,
  percentile,
  range,
  report,
  runParts,
  scaled,
  timeOf,
  type Estimate,
  type Figure,
} from './support/measure';

const BATTLE_LIMIT = 1500;
/** Of `hard` and `master`, as a fraction of the app's. The lower levels do not search. */
const EFFORT = 0.05;

interface Climber {
  deck(campaign: Campaign, rivalId: RivalId): readonly CardId[];
  readonly play: Player;
  /** It takes the house rules from the third rival on. */
  readonly houseRules?: true;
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

/**
 * Under Reserves the beginner calls only when it has no attack, or none but sure losses. It then calls as it places: the
 * card and lane with the largest usable values. It reads values as the board shows them, and plans for no talent.
 */
function beginnersMove({ attacks, calls = [], hand }: BattleView): BattleMove {
  if (calls.length > 0 && attacks.every((attack) => appealOf(attack) <= 0)) {
    const fit = ({ card, lane }: Call): number =>
      usableStrength(
        hand.find(({ id }) => id === card)!,
        LANES.indexOf(lane),
      );
    return { type: 'call', ...bestOf(calls, fit) };
  }
  const { from, to } = bestOf(attacks, appealOf);
  return { type: 'attack', from, to };
}

const BEGINNER: Climber = {
  deck: deckOf,
  play(knowledge, _random, table) {
    if (table.phase === 'exchange') return { type: 'take', card: table.exchange.offer[0] };
    if (table.phase === 'battle') return beginnersMove(battleRules.view(table, 'me', false));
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
    const setup = stakesSetup(campaign, rivalId, climber.houseRules && isOpen(campaign, FIRST_TO_OFFER_BOTH));
    const them = playerAt(setup.level, EFFORT);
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

function beginner(): void {
  const beginners = range(scaled(1000)).map((number) => playCampaign(BEGINNER, number));
  const [first, second] = sharesByRung(beginners);
  report(`${beginners.length} beginners`, [
    { name: 'Share against the first rival', ...first, least: 0.62 },
    { name: 'Share against the second', ...second, least: 0.55 },
    { name: 'Battles for five rivals, median', value: lengthOf(beginners, 50), most: 25 },
    { name: 'The same, 90th percentile', value: lengthOf(beginners, 90), most: 40 },
  ]);
}

function normal(): void {
  const normals = range(scaled(400)).map((number) => playCampaign(NORMAL, number));
  const climbs = normals.map((battles) => battles.filter(({ rung }) => rung));
  const shares = sharesByRung(normals);
  const rises = shares.slice(1).map(({ value }, below) => value - shares[below].value);
  const ends = { 0: { least: 0.66, most: 0.74 }, [RIVALS.length - 1]: { least: 0.36, most: 0.44 } };
  report(`${normals.length} normal players, with hard and master rivals at ${EFFORT} of the app's effort`, [
    ...RIVALS.map(({ id }, rung) => ({ name: `Share against ${id}`, ...shares[rung], ...ends[rung] })),
    { name: 'Largest rise from one rung to the next', value: Math.max(...rises), most: 0.04 },
    { name: 'Battles for the ladder, median', value: lengthOf(climbs, 50), least: 35, most: 55 },
    { name: 'Battles for all 60 cards, median', value: lengthOf(normals, 50), most: 110 },
  ]);
}

/** The interval is between the ranks that hold the true median 95 times in 100. */
function houseBeginner(): void {
  const campaigns = range(scaled(500)).map((number) => playCampaign({ ...BEGINNER, houseRules: true }, number));
  const shares = sharesByRung(campaigns);
  const [low, high] = [-1, 1].map((way) =>
    lengthOf(campaigns, Math.min(100, Math.max(1, 50 + (way * 98) / Math.sqrt(campaigns.length)))),
  );
  report(`${campaigns.length} beginners, under house rules from the third rival`, [
    ...RIVALS.slice(2, 5).map(({ id }, at) => ({ name: `Share against ${id}`, ...shares[2 + at] })),
    { name: 'Battles for five rivals, median', value: lengthOf(campaigns, 50), most: 25, beside: `${low} to ${high}` },
    { name: 'The same, 90th percentile', value: lengthOf(campaigns, 90) },
  ]);
}

/** The player owns the starter cards and those of the rivals below, and brings the suggested deck. */
function ties(): void {
  const battles = scaled(400);
  const byHouse = RIVALS.map(({ id, level }, rung) => {
    const start = gain(
      newCampaign(),
      RIVALS.slice(0, rung).flatMap(({ deck }) => deck),
    );
    const setup = stakesSetup(unwrap(withDeck(start, bestDeck(start, id, houseRulesOf(id)))), id, true);
    const players = { me: NORMAL.play, them: playerAt(level, EFFORT) };
    return range(battles).map((number) =>
      Number(playBattle(setup, players, seedFromText(`${id} ${number}`)).share === SHARE.tie),
    );
  });
  report(
    `${battles} battles a house by a normal player, with hard and master rivals at ${EFFORT} of the app's effort`,
    [
      ...RIVALS.map(({ id }, rung) => ({ name: `Ties against ${id}`, ...estimateOf(byHouse[rung]) })),
      { name: 'Ties under house rules', ...estimateOf(byHouse.flat()), most: 0.03 },
    ],
  );
}

/** Each deck is tried by the real rules, on deals that the suggestion has not seen, beside the one that is blind to talents. */
async function decks(): Promise<void> {
  const campaign = { ...newCampaign(), owned: FULL_DECK.map(({ id }) => id) };
  const [humble, times, gains] = [new Set<CardId>(), [] as number[], [] as Figure[]];
  for (const { id, level } of RIVALS) {
    const rules = houseRulesOf(id);
    let deck: CardId[] = [];
    times.push(await timeOf(() => (deck = bestDeck(campaign, id, rules))));
    if (!rules.includes('reverse')) for (const card of deck) if (cardById(card).tier <= 3) humble.add(card);
    if (!rules.includes('talents')) continue;
    const blind = suggestDeck(
      campaign,
      id,
      rules.filter((rule) => rule !== 'talents'),
    );
    const setups = [deck, blind].map((cards) => stakesSetup(unwrap(withDeck(campaign, cards)), id, true));
    const players = { me: NORMAL.play, them: playerAt(level, EFFORT) };
    const gaps = range(scaled(1000)).map((number) => {
      const [seeing, unseeing] = setups.map(
        (setup) => playBattle(setup, players, seedFromText(`${id} ${number}`)).share,
      );
      return seeing - unseeing;
    });
    // An equally good deck falls below 0 half the time, so only a loss beyond the interval fails.
    const gain = estimateOf(gaps);
    gains.push({ name: `Gain over the talent-blind deck against ${id}`, ...gain, least: -gain.margin });
  }
  report(
    `A full collection's suggested decks, played at normal, with hard and master rivals at ${EFFORT} of the app's effort`,
    [
      ...gains,
      {
        name: 'Cards of tiers 1 to 3 in them, Reverse aside',
        value: humble.size,
        least: 8,
        beside: 'seeded, so exact',
      },
      { name: 'The slowest suggestion, ms', value: Math.max(...times), most: 500 },
    ],
  );
}

await runParts({ beginner, normal, 'house-beginner': houseBeginner, ties, decks });
