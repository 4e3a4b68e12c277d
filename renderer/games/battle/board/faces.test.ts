import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { RIVALS } from '@shared/battle/content/rivals';
import { MOODS } from '../cards/rivals/face';
import { moodOf } from '../cards/rivals/mood';
import { portraitOf } from '../cards/rivals/portraits';
import { sampleBattles } from './testing/battles';
import { drawBoard } from './testing/draw';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');
vi.unstubAllGlobals();

const FRAMES = sampleBattles(12).flatMap(({ frames }) => frames);

test('every rival has a face of its own for every mood', () => {
  const heads = RIVALS.flatMap(({ id }) => MOODS.map((mood) => JSON.stringify(portraitOf(id, mood).head)));
  expect(new Set(heads).size).toBe(RIVALS.length * MOODS.length);
  expect(heads.join()).not.toMatch(/NaN|undefined/);
});

test('a rival’s mood follows who lost a card, and then who lost the battle', () => {
  for (const { event, before, view } of FRAMES) {
    if (view.outcome) expect(moodOf(view)).toBe({ win: 'beaten', loss: 'triumphant', tie: 'calm' }[view.outcome]);
    else if (event.type === 'clash') {
      const [was, is] = [before, view].map(({ rows }) => rows.them!.filter(({ destroyed }) => destroyed).length);
      expect(moodOf(view)).toBe(is > was ? 'worried' : 'pleased');
    }
  }
});

test('a face does not give away the clash that is playing', async () => {
  const turning = FRAMES.filter(({ event, before, view }) => event.type === 'clash' && moodOf(before) !== moodOf(view));
  expect(turning.length).toBeGreaterThan(4);
  for (const frame of turning.slice(0, 4)) {
    const shown = /class="rival-panel.*?data-mood="(\w+)"/s.exec(await drawBoard(frame))?.[1];
    expect(shown).toBe(moodOf(frame.before));
  }
});
