import equal from 'fast-deep-equal';
import { describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { battleBrain } from '@shared/battle/ai';
import { duel, frozenSetup } from '@shared/battle/ai/testing/duels';
import { turnsOf } from '@shared/battle/ai/testing/turns';
import { kitWith } from '@shared/battle/gauntlet/deck';
import { battleRules } from '@shared/battle/rules/rules';
import en from '@shared/locales/en/coach.json';
import { describeEvent } from '../narration';
import { runSetups } from '../testing/battles';
import { demonstrate } from './demonstrations';
import { describeAssumption, describeIdea } from './words';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

const SETUP = frozenSetup('normal');

function sureWinIn({ attacks }) {
  const sure = attacks.find(({ attack, defend }) => attack > (defend ?? 9));
  return sure && { type: 'attack', from: sure.from, to: sure.to };
}

/** As a review would ask, of a player who takes any sure win. */
const ADVISED = Array.from({ length: 400 }, (_, seed) => duel(SETUP, `ideas ${seed}`).slice(seed < 1 ? 0 : 1))
  .flat()
  .map((turn) => ({ ...turn, advice: battleBrain.advise(turn.knowledge, sureWinIn(turn.view) ?? turn.move)! }));
const named = (...names: string[]) => ADVISED.filter(({ advice }) => names.includes(advice.insight.idea.name));

test.each(['en', 'es'] as const)('every idea is told in whole sentences, in %s', async (language) => {
  await setLanguage(language);
  const [{ advice, view }] = named('likelier');
  const blanks = { card: 'cinder-imp', saved: 'bold-acorn', target: 'gloam-bat', lane: 'left', chance: 0.4 };
  const texts = [
    ...ADVISED.map((turn) => describeIdea(turn.advice, turn.view)),
    ...Object.keys(en.coach.ideas).map((name) =>
      describeIdea({ ...advice, insight: { ...advice.insight, idea: { name, ...blanks } } }, view),
    ),
    ...[true, false].map((exact) => describeAssumption(view, exact)),
  ];
  for (const text of texts) expect(text).toMatch(/^(?!.*([a-z]\.[a-z]|[{}|]|false|undefined| {2}))\p{Lu}.+\.$/u);
});

describe('a line', () => {
  test.each(['me', 'them'] as const)('is played and told where %s holds six cards', (side) => {
    const setup = runSetups().find(({ charms }) => kitWith(charms![side]).handSize === 6)!;
    const turns = turnsOf(setup, 'six cards');
    for (const { table, knowledge } of [turns[0], turns.at(-1)!]) {
      const [{ frames }] = demonstrate(battleBrain.advise(knowledge)!, battleRules.view(table, 'me', false));
      if (knowledge.task === 'place') expect(frames[0].view.reserves![side]).toHaveLength(3);
      expect(frames.map(describeEvent).join(' ')).not.toMatch(/[a-z]\.[a-z]|undefined/);
    }
  });

  test('starts from the board as the player saw it, and shows a hidden card only in a clash', () => {
    for (const { advice, view } of ADVISED) {
      for (const { frames } of demonstrate(advice, view)) {
        if (view.rows.them) expect(frames[0].before).toMatchObject(view);
        else expect(frames[0].event.type).toBe('coin');
        for (const { card, faceUp } of frames.flatMap((frame) => frame.view.rows.them!))
          expect(card !== null).toBe(faceUp);
      }
    }
  });

  test.each([
    [['sacrifice'], ({ clashes }) => clashes[0].winner === 'defender'],
    [['force', 'sacrificeToForce'], ({ clashes }) => clashes[1].winner === 'defender'],
    [['tie'], ({ outcome }) => outcome === 'tie'],
    [['sure', 'threat'], ({ clashes }) => clashes[0].winner === 'attacker'],
  ])('shows the idea of %j', (names, shows) => {
    const lines = named(...names).map(({ advice }) => advice.insight.lines[0]);
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((line) => !shows(line))).toEqual([]);
  });

  test('answers a player who took a sure win, where giving a card up was better', () => {
    const givesCardUp = ({ knowledge, view }) => {
      const { choices } = battleBrain.weigh!(knowledge)!;
      const [best, taken] = [choices[0], choices.find(({ move }) => equal(move, sureWinIn(view)))];
      const { attack, defend } = view.attacks.find(({ from, to }) => from === best.move.from && to === best.move.to);
      return taken && best.share > taken.share + 0.1 && attack < (defend ?? 0);
    };
    let turn;
    for (let seed = 0; !turn && seed < 2000; seed++) turn = duel(SETUP, `sure ${seed}`).slice(1).find(givesCardUp);

    const advice = battleBrain.advise(turn.knowledge, sureWinIn(turn.view))!;
    const [best, yours] = advice.insight.lines.map(({ outcome }) => ['loss', 'tie', 'win'].indexOf(outcome));
    expect(advice.insight.idea.name).toMatch(/^sacrifice/);
    expect(best).toBeGreaterThan(yours);
  });
});
