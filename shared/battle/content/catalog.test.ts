import { nameOf } from '../../locales/host';
import { icons } from '@iconify-json/game-icons';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../core/terms';
import { newCampaign } from '../campaign/campaign';
import { byStrength, CARD_TYPES, strengthOf, TIERS } from './card';
import { cardById, FULL_DECK, STARTER_CARDS } from './catalog';
import { rivalById, RIVALS } from './rivals';

const sixValues = (card) => [...card.attack, ...card.defend];
const sum = (values) => values.reduce((total, value) => total + value, 0);

describe('the Full Deck', () => {
  it('(R) a card has a name, a type and six integers: attack and defend, each left, center and right', () => {
    for (const card of FULL_DECK) {
      expect(nameOf(card.id, 'en')).toMatch(/^\p{Lu}[\p{L} ]+$/u);
      expect(CARD_TYPES).toContain(card.type);
      expect([card.attack.length, card.defend.length]).toEqual([3, 3]);
      expect(sixValues(card).every((value) => Number.isInteger(value) && value >= 1 && value <= 9)).toBe(true);
    }
  });

  it('(R) the Full Deck is finite: 60 cards, two of each type and tier', () => {
    expect(FULL_DECK).toHaveLength(60);
    for (const type of CARD_TYPES) {
      for (const tier of TIERS)
        expect(FULL_DECK.filter((card) => card.type === type && card.tier === tier)).toHaveLength(2);
    }
  });

  it('keeps every released id', () => {
    expect(FULL_DECK.map(({ id }) => id).join(' ')).toMatchInlineSnapshot(
      `"cinder-imp wick-sprite ash-salamander forge-hound brimstone-scorpion flame-dancer furnace-ifrit caldera-heart pyre-wyrm sunforged-lion shingle-crab reef-lancer moon-jelly lantern-angler silent-manta brine-siren riptide-maw old-fathom abyssal-kraken maelstrom-serpent hedge-sparrow runaway-kite glasswing-darter zephyr-hummer steeple-owl squall-harpy cloud-courser dust-tyrant storm-griffin sirocco-djinn pebble-snail flint-armadillo jasper-scarab deep-delver belfry-gargoyle crag-ram basalt-rhino quarry-golem glacier-mammoth elder-monolith bold-acorn bramble-hog moss-frog russet-fox orchid-mantis thicket-boar honey-bear hungry-bloom crowned-stag heartwood-oak cellar-rat gloam-bat gallows-raven velvet-widow pale-spectre nightshade-cobra moonbitten hollow-witch last-harvester black-eclipse"`,
    );
  });

  it('gives each card an emblem of its own that the icon set has', () => {
    const emblems = FULL_DECK.map(({ emblem }) => emblem);
    expect(new Set(emblems).size).toBe(emblems.length);
    expect(emblems.filter((emblem) => !(emblem in icons.icons))).toEqual([]);
  });

  it('has no card that is at least as good as another of its tier in all six values', () => {
    const covers = (a, b) => sixValues(a).every((value, index) => value >= sixValues(b)[index]);
    const dominant = FULL_DECK.filter((a) => FULL_DECK.some((b) => a !== b && a.tier === b.tier && covers(a, b)));
    expect(dominant).toEqual([]);
  });

  it('sets the tiers three points apart', () => {
    for (const card of FULL_DECK) expect(strengthOf(card), card.id).toBe(21 + 3 * card.tier);
  });

  const spread = (card) => Math.max(...sixValues(card)) - Math.min(...sixValues(card));
  const leanLeft = ({ attack, defend }) => attack[0] + defend[2] - attack[2] - defend[0];
  it.each([
    ['ember', 'attacks', (card) => sum(card.attack) - sum(card.defend) >= 6],
    ['stone', 'defends', (card) => sum(card.defend) - sum(card.attack) >= 6],
    ['tide', 'leans left', (card) => leanLeft(card) >= 5],
    ['gale', 'leans right', (card) => leanLeft(card) <= -5],
    ['grove', 'is even', (card) => spread(card) <= 2],
    ['dusk', 'is spiky', (card) => spread(card) >= 6],
  ])('shapes the values of every %s card: it %s', (type, _, suits) => {
    expect(FULL_DECK.filter((card) => card.type === type && !suits(card))).toEqual([]);
  });

  it('ranks cards by the sum of their values, then by id', () => {
    const ranked = ['wick-sprite', 'pyre-wyrm', 'bold-acorn'].map(cardById).sort(byStrength);
    expect(ranked.map(({ id }) => id)).toEqual(['pyre-wyrm', 'bold-acorn', 'wick-sprite']);
  });

  it('starts a player on seven cards of the lowest tier', () => {
    expect(newCampaign().owned).toEqual(STARTER_CARDS);
    expect([...new Set(STARTER_CARDS)].map((id) => cardById(id).tier)).toEqual([1, 1, 1, 1, 1, 1, 1]);
  });

  it('names an id that it does not know', () => {
    expect(() => cardById('constructor')).toThrow('no card "constructor"');
    expect(() => rivalById('nobody')).toThrow('no rival "nobody"');
  });
});

describe('the ladder', () => {
  it('has ten rivals, rising from easy to master', () => {
    const levels = RIVALS.map(({ level }) => LEVELS.indexOf(level));
    expect(new Set(RIVALS.map(({ id }) => id)).size).toBe(10);
    expect(levels).toEqual([...levels].sort());
    expect(new Set(levels).size).toBe(LEVELS.length);
  });

  it('gives each rival eight or nine different cards of mixed tiers, with its signature among the strongest', () => {
    for (const { deck, signature } of RIVALS) {
      const tiers = deck.map((id) => cardById(id).tier);
      expect([8, 9]).toContain(deck.length);
      expect(new Set(deck).size).toBe(deck.length);
      expect(new Set(tiers).size).toBeGreaterThan(1);
      expect(tiers[deck.indexOf(signature)]).toBe(Math.max(...tiers));
    }
  });

  it('gives a new player five cards or more to win from each rival, and ten different gifts', () => {
    for (const { deck } of RIVALS) expect(deck.filter((id) => !STARTER_CARDS.includes(id)).length).toBeGreaterThan(4);
    expect(new Set(RIVALS.map(({ signature }) => signature)).size).toBe(10);
  });

  it('holds every card, so none can never be won', () => {
    expect(new Set(RIVALS.flatMap(({ deck }) => deck))).toEqual(new Set(FULL_DECK.map(({ id }) => id)));
  });
});
