// A double of a later release that has rebalanced everything. Each module is imported only when it is to be changed,
// those that import least first, so that whatever imports it finds the change.

type ReplaceIn = (module: string, replace: (actual) => object) => Promise<void>;

async function addCharm(replaceIn: ReplaceIn): Promise<void> {
  await replaceIn('@shared/battle/effects/charms', ({ CHARMS, CHARM_IDS, RUN_CHARM_IDS }) => ({
    CHARMS: Object.assign(CHARMS, { acorn: [{ on: 'always', trait: 'die', amount: 2 }] }),
    CHARM_IDS: ['acorn', ...CHARM_IDS.toReversed()],
    RUN_CHARM_IDS: ['acorn', ...RUN_CHARM_IDS.toReversed()],
    MAX_CHARMS: 2,
  }));
}

async function changeBuilds(): Promise<void> {
  const { CHARM_TRAITS } = await import('../gauntlet/builds');
  for (const traits of CHARM_TRAITS) Object.assign(traits, { builds: ['everything'], type: 'dusk' });
  const { KITS } = await import('../gauntlet/kits');
  for (const kit of Object.values(KITS)) kit.charm = 'acorn';
}

/** A plan holds the lists of difficulty.ts themselves, so changing them here changes that file's. */
async function changeDifficulty(): Promise<void> {
  const plan = (await import('../gauntlet/difficulty')).planOf(1, 'grove');
  const { limits, everyTable, draft, steps, addedRules, tierSpread, hosts, champions, encounters } = plan;
  Object.assign(limits, { lives: 2, deck: 7, value: 12, hints: 1 });
  Object.assign(plan.rewardEdge, { charm: -1, card: 1 });
  Object.assign(plan.coins, { start: 77, win: 1 });
  Object.assign(plan.honing, { cards: 1, amount: 5 });
  everyTable.splice(everyTable.indexOf('herald'), 1);
  draft.length = 2;
  for (const list of [tierSpread, champions]) list.pop();
  for (const list of [draft, addedRules, hosts, encounters]) list.reverse();
  for (const step of steps) if (step.kind !== 'stop') Object.assign(step, { level: 'easy', boost: 2 });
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
    runSetup(...choices) {
      const setup = runSetup(...choices);
      return { ...setup, pool: setup.pool.map((card) => ({ ...card, talent: 'guard' })) };
    },
  }));
}

/** What new games show of those changes. The profile must have the Gauntlet open, and no practice game waiting. */
export async function changesSeenIn(session) {
  const { view: run } = await session.ask('game.start', { kind: 'gauntlet', mode: 'practice', rank: 1, kit: 'grove' });
  const { view: battle } = await session.ask('game.start', {
    kind: 'battle',
    mode: 'practice',
    level: 'easy',
    rivalId: 'pip',
  });
  const { runSetup } = await import('../gauntlet/rules');
  const [{ level, rules }] = run.road.at(-1).places;
  return {
    limits: run.limits,
    coins: run.coins,
    charms: run.charms,
    picks: run.picks,
    lives: run.lives,
    champion: { level, hasHerald: rules.includes('herald') },
    talent: run.offer.cards[0].talent,
    offersNewCharm: runSetup(1, 'grove').plan.charms.some(({ id, builds }) => id === 'acorn' && builds.length > 0),
    dealsFirstFive: battle.hand.every(({ id }, at) => id === battle.setup.deck[at]),
  };
}

export const ALL_CHANGES_SEEN = {
  limits: { lives: 2, deck: 7, charms: 2, value: 12, hints: 1 },
  coins: 77,
  charms: ['acorn'],
  picks: 2,
  lives: 2,
  champion: { level: 'easy', hasHerald: false },
  talent: 'guard',
  offersNewCharm: true,
  dealsFirstFive: true,
};
