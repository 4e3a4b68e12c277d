import { afterEach, describe, expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { byStrength } from '@shared/battle/content/card';
import { FULL_DECK } from '@shared/battle/content/catalog';
import { cardName } from '../cards/faces/card-text';
import { describeClash } from './common/words';
import { describeTargets } from './field/prospect-words';
import { describeEvent, describeMove, describeTable, describeTurn } from './narration';
import { runBattles, sampleBattles } from './testing/battles';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

const BATTLES = sampleBattles(120);

afterEach(() => vi.restoreAllMocks());

describe.each(['en', 'es'] as const)('in %s', (language) => {
  test('every event and table is told in whole sentences', async () => {
    await setLanguage(language);
    const complaints = vi.spyOn(console, 'error');
    const frames = BATTLES.flatMap((battle) => battle.frames);
    expect(new Set(frames.map(({ event }) => event.type)).size).toBe(12);
    for (const frame of frames) {
      for (const text of [describeEvent(frame), describeTable(frame.view), describeTurn(frame.view)]) {
        if (text === null) continue;
        expect(text).toMatch(/[.…]$/);
        expect(text).not.toMatch(/[a-z]\.[a-z]|[{}|]|null|undefined| {2}| \./);
      }
    }
    expect(complaints).not.toHaveBeenCalled();
  });
});

describe('in English', () => {
  const { view } = BATTLES.flatMap(({ frames }) => frames).find((frame) => frame.view.attacks.length === 7)!;

  test('a face-down card of the rival is never named', async () => {
    await setLanguage('en');
    let checked = 0;
    for (const { frames, revealed } of BATTLES) {
      for (const [at, frame] of frames.entries()) {
        if (frame.view.outcome) continue;
        const moves = frame.view.attacks.map((attack) => describeMove({ type: 'attack', ...attack }, frame.view));
        const targets = frame.view.attacks.map(({ from }) => describeTargets(frame.view, from));
        const told = [
          describeEvent(frame),
          describeTable(frame.view),
          describeTurn(frame.view),
          ...moves,
          ...targets,
        ].join(' ');
        for (const { card, faceUp } of revealed[at].view.rows.them ?? []) {
          if (faceUp || frame.view.hand.some(({ id }) => id === card!.id)) continue;
          expect(told).not.toContain(cardName(card!.id));
          checked++;
        }
      }
    }
    expect(checked).toBeGreaterThan(500);
  });

  test('a hand of six is told with its keys', async () => {
    await setLanguage('en');
    const views = runBattles().flatMap(({ frames }) => frames.map((frame) => frame.view));
    const six = views.filter(({ hand }) => hand.length === 6).map(describeTurn);
    expect(six).toContainEqual(expect.stringContaining('1 to 6 read'));
    expect(six).toContainEqual(expect.stringMatching(/4 for .+, 5 for .+, 6 for /));
    expect(describeTurn(views[0])).toContain('1 to 5 read');
  });

  test('a turn names each attacker, and an attacker each target, by its key', async () => {
    await setLanguage('en');
    const [left, center, right] = view.rows.me!.map(({ card }) => cardName(card!.id));
    const [ahead, aside] = view.attacks.filter(({ from }) => from === 'left');
    expect(describeTurn(view)).toBe(
      `Your turn. Cards standing: 3 to 3. Choose an attacker: 1 for ${left}, 2 for ${center}, 3 for ${right}.`,
    );
    expect(describeTargets(view, 'left')).toMatch(
      new RegExp(
        `^Attacking with ${left}. Key A: left lane, ${ahead.attack} against a hidden value. .+ Key S: center lane, ${aside.attack} against a hidden value. `,
      ),
    );
  });

  test('a loss tells which benched card fills the deck, and whether the battle was conceded', async () => {
    await setLanguage('en');
    const lost = BATTLES.flatMap(({ frames }) => frames).find(({ event }) => event.type === 'captured')!;
    const { captured } = lost.view.exchange;
    const [strong, weak, ...others] = FULL_DECK.toSorted(byStrength)
      .map(({ id }) => id)
      .filter((id) => id !== captured);
    const toldWith = (size: number, sentHome: string | null = null) => {
      const deck = [captured, ...others.slice(0, size - 1)];
      const setup = { ...lost.view.setup, deck, stakes: { ...lost.view.setup.stakes, owned: [...deck, weak, strong] } };
      const after = { ...lost.view, setup, conceded: true, exchange: { ...lost.view.exchange, sentHome } };
      return [describeEvent({ ...lost, event: { ...lost.event, sentHome }, view: after }), describeTable(after)];
    };
    for (const text of toldWith(10)) expect(text).toContain(`${cardName(strong)} returns from your bench.`);
    expect([...toldWith(11), ...toldWith(10, others.at(-1))].join()).not.toContain('bench');
    expect(toldWith(10)[1]).toContain('Defeat. You conceded.');
  });

  test('a clash on equal dice says why the defender won', async () => {
    await setLanguage('en');
    const cards = { attacker: 'gloam-bat', defender: 'bold-acorn', attack: 4, defend: 4 };
    expect(
      describeClash({ ...cards, by: 'them', from: 'left', to: 'left', dice: [3, 3], winner: 'defender' }, view),
    ).toBe(
      'Their Gloam Bat attacks your Bold Acorn, 4 against 4. Both dice show 3, so the defender wins. Their Gloam Bat is destroyed.',
    );
  });
});
