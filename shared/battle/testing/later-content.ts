import { seedFromText } from '../../core/random';

// A double of a later release that has rebalanced everything. Each module is imported only when it is to be changed,
// those that import least first, so that whatever imports it finds the change.

type ReplaceIn = (module: string, replace: (actual) => object) => Promise<void>;

async function addCharm(replaceIn: ReplaceIn): Promise<void> {
  await replaceIn('@shared/battle/effects/charms', ({ CHARMS, CHARM_IDS }) => ({
    CHARMS: Object.assign(CHARMS, { acorn: [{ on: 'always', trait: 'die', amount: 2 }] }),
    CHARM_IDS: ['acorn', ...CHARM_IDS.toReversed()],
    MAX_CHARMS: 1,
  }));
}

async function changeBuilds(): Promise<void> {
  const { BUILDS, CHARM_TYPES } = await import('../gauntlet/builds');
  const others = Object.values(BUILDS).flatMap((charms) => charms.filter((charm) => charm !== 'veil'));
  for (const build of Object.keys(BUILDS)) BUILDS[build] = build === 'ambush' ? ['veil', 'acorn'] : others;
  for (const charm of Object.keys(CHARM_TYPES)) CHARM_TYPES[charm] = 'dusk';
}

/** A plan holds the lists of difficulty.ts themselves, so changing them here changes that file's. */
async function changeDifficulty(): Promise<void> {
  const { planOf, RANK_PLANS } = await import('../gauntlet/difficulty');
  const { limits, everyTable, draft, steps, addedRules, rewardEdge, tierSpread, hosts, champions } = planOf(1);
  Object.assign(limits, { lives: 2, deck: 5 });
  Object.assign(rewardEdge, { charm: -1, card: 1 });
  for (const list of [everyTable, draft, tierSpread, champions]) list.pop();
  for (const list of [draft, steps, addedRules, hosts]) list.reverse();
  for (const plan of Object.values(RANK_PLANS)) {
    Object.assign(plan, { strength: plan.strength.toReversed(), levels: plan.levels.toReversed(), championCharms: 1 });
  }
}

async function giveCardsAField(replaceIn: ReplaceIn): Promise<void> {
  const { z } = await import('zod');
  const { FULL_DECK } = await import('../content/catalog');
  for (const card of FULL_DECK) card.talent = 'guard';
  await replaceIn('@shared/battle/gauntlet/record-schemas', ({ poolCard }) => ({
    poolCard: poolCard.extend({ talent: z.string().optional() }),
  }));
}

/** Version 3 deals each side its first five cards, and draws once more before every move. */
async function appendBattleRules(replaceIn: ReplaceIn): Promise<void> {
  await replaceIn('@shared/battle/rules/rules', ({ BATTLE_RULES, battleRules: before }) => {
    const battleRules = {
      ...before,
      open: ({ setup: { cards } }) => [
        { type: 'dealt', hands: { me: cards.me.slice(0, 5), them: cards.them.slice(0, 5) } },
      ],
      decide(table, side, move, random) {
        random.die();
        return before.decide(table, side, move, random);
      },
    };
    return { battleRules, BATTLE_RULES: { ...BATTLE_RULES, 3: battleRules } };
  });
  (await import('../definition')).battle.rules.push((await import('../rules/rules')).battleRules);
}

export async function changeAllContent(replaceIn: ReplaceIn): Promise<void> {
  await addCharm(replaceIn);
  await changeBuilds();
  await changeDifficulty();
  await giveCardsAField(replaceIn);
  await appendBattleRules(replaceIn);
  await replaceIn('@shared/battle/gauntlet/rules', ({ runSetup }) => ({
    runSetup(rank) {
      const setup = runSetup(rank);
      return { ...setup, pool: setup.pool.map((card) => ({ ...card, talent: 'guard' })) };
    },
  }));
}

/** What new games show of those changes. The profile must have the Gauntlet open, and no practice game waiting. */
export async function changesSeenIn(session) {
  const { view: run } = await session.ask('game.start', { kind: 'gauntlet', mode: 'practice', rank: 1 });
  const { view: battle } = await session.ask('game.start', {
    kind: 'battle',
    mode: 'practice',
    level: 'easy',
    rivalId: 'pip',
  });
  const { runRules, runSetup } = await import('../gauntlet/rules');
  const { rewardOffer } = await import('../gauntlet/road');
  const veiled = { ...runRules.lay(runSetup(1)), key: seedFromText('key'), charms: ['veil'] };
  const [{ level, rules }] = run.road[6];
  return {
    limits: run.limits,
    picks: run.picks,
    lives: run.lives,
    champion: { level, hasHerald: rules.includes('herald') },
    talent: run.offer.cards[0].talent,
    offersVeilsNewPartner: [0, 1, 2, 3].every((step) => rewardOffer(veiled, step, 'charm').charms.includes('acorn')),
    dealsFirstFive: battle.hand.every(({ id }, at) => id === battle.setup.deck[at]),
  };
}

export const ALL_CHANGES_SEEN = {
  limits: { lives: 2, deck: 5, charms: 1 },
  picks: 5,
  lives: 2,
  champion: { level: 'easy', hasHerald: false },
  talent: 'guard',
  offersVeilsNewPartner: true,
  dealsFirstFive: true,
};
