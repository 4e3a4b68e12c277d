import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { describeTable } from './narration';
import { sampleBattles } from './testing/battles';
import { drawBoard } from './testing/draw';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
await setLanguage('en');
vi.unstubAllGlobals();

const FRAMES = sampleBattles(12).flatMap(({ frames }) => frames);

test('while a coin or a clash plays, the side panels give nothing away', async () => {
  const tense = FRAMES.filter(({ event }) => event.type === 'coin' || event.type === 'clash').slice(0, 8);
  expect(new Set(tense.map(({ event }) => event.type)).size).toBe(2);
  const counters = (html: string) => html.match(/on-turn|clash-mark/g);
  for (const frame of tense) {
    const atRest = (view: typeof frame.view) => drawBoard({ view, before: view, event: null as never });
    const playing = counters(await drawBoard(frame));
    expect(playing).toEqual(counters(await atRest(frame.before)));
    expect(playing).not.toEqual(counters(await atRest(frame.view)));
  }
});

test('after every card is rebalanced, a battle is drawn and told as it was played', async () => {
  // A captive that its captor does not play is in neither deck, so the battle has no values for it.
  const whole = FRAMES.filter(({ view: { setup } }) =>
    (setup.stakes?.captives ?? []).every((id) => setup.theirDeck.includes(id)),
  );
  const byEvent = new Map(whole.map((frame) => [frame.event.type, frame]));
  const frames = [...byEvent.values()];
  expect([...byEvent.keys()]).toEqual(expect.arrayContaining(['dealt', 'clash', 'offered', 'prize', 'captured']));
  // The art is the catalog's.
  const withoutArt = (html: string) => html.replaceAll(/<svg class="card-art.*?<span class="name/gs, '');
  const showAll = async (shown: typeof frames) => {
    const all = [];
    for (const frame of shown) {
      all.push(withoutArt(await drawBoard(frame)), describeTable(frame.view));
    }
    return all;
  };

  const saved = structuredClone(frames);
  const asPlayed = await showAll(saved);
  for (const card of FULL_DECK) {
    Object.assign(card, { attack: [1, 1, 1], defend: [1, 1, 1], type: card.type === 'tide' ? 'gale' : 'tide' });
  }
  expect(await showAll(saved)).toEqual(asPlayed);
});
