import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { battleBrain } from '@shared/battle/ai';
import { newCampaign } from '@shared/battle/campaign/campaign';
import { practiceSetup } from '@shared/battle/campaign/setups';
import { battleRules } from '@shared/battle/rules/rules';
import { underRules } from '@shared/battle/rules/table';
import { playAtRandom } from '@shared/battle/testing/random-play';
import { presenter } from './presenter';
import { drawBoard } from './testing/draw';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');
vi.unstubAllGlobals();

const SETUP = underRules(practiceSetup(newCampaign(), 'pip', 'easy'), ['reserves', 'herald']);
const ADVISED = ['one', 'two', 'three']
  .flatMap((seed) => playAtRandom(SETUP, seed).states)
  .map(({ table }) => ({ table, view: battleRules.view(table, 'me', false) }))
  .filter(({ view }) => view.calls?.length)
  .map(({ table, view }) => ({ view, advice: battleBrain.advise(battleRules.knowledge(table, 'me'))! }));
const CALLS = ADVISED.filter(({ advice }) => advice.choices[0].move.type === 'call');

test('a call is advised in words, and Show me begins with it on the board as the player saw it', () => {
  expect(CALLS.length).toBeGreaterThan(1);
  for (const { advice, view } of CALLS) {
    expect(presenter.describeAdvice(advice, view)).toMatch(/^Call [A-Z][\w ]+ into the \w+ lane\. [A-Z][^{}]+\.$/);
    const [{ frames, move }] = presenter.demonstrate!(advice, view);
    expect(frames[0].before).toMatchObject(view);
    expect(frames[0].event).toEqual({ type: 'called', by: 'me', lane: move.lane });
    expect(frames.map(presenter.describeEvent).join(' ')).not.toMatch(/[a-z]\.[a-z]|undefined/);
  }
});

test('a board that is only watched draws the advised call in each empty lane, and calls a guess an estimate', async () => {
  const { advice, view } = CALLS.find((turn) => !turn.advice.exact)!;
  const html = await drawBoard({ view, before: view, event: null, purpose: 'watch', advice });
  const drawn = [...html.matchAll(/class="battle-card [^"]*ghost" data-card="([^"]+)"/g)].map(([, card]) => card);
  const empty = view.rows.me!.filter(({ destroyed }) => destroyed);
  expect(drawn).toEqual(empty.map(() => advice.choices[0].move.card));
  expect(html).toContain('Estimate');
});
