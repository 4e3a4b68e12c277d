import { expect, test, vi } from 'vitest';
import { setLanguage } from '@renderer/i18n';
import { deckOf, newCampaign } from '@shared/battle/campaign/campaign';
import { duoSetup } from '@shared/battle/campaign/setups';
import { TABLE_RULES } from '@shared/battle/effects/table-rules';
import { prospectsOf } from '@shared/battle/rules/prospects';
import { firstMeeting } from '@shared/core/duo';
import { unwrap } from '@shared/core/result';
import { describeProspect, describeSequels } from '../../board/field/prospect-words';
import { describeEvent, describeTable, describeTurn } from '../../board/narration';
import { sampleBattle } from '../../board/testing/battles';
import { drawBoard } from '../../board/testing/draw';

vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });

const CAMPAIGN = newCampaign();
const DECK = deckOf(CAMPAIGN);
const duo = firstMeeting({ me: 'Ana', them: 'Ben' });
const BATTLES = Array.from({ length: 64 }, (_, index) => {
  const rules = TABLE_RULES.filter((_rule, at) => (index >> at) & 1);
  const setup = { ...unwrap(duoSetup({ me: DECK, them: DECK }, rules)), duo };
  return sampleBattle(CAMPAIGN, setup, `for two ${index}`).frames;
});

test.each([
  ['en', /\b(you|yours?|rival)\b/i],
  ['es', /\b(tú|tus?|tuy[oa]s?|rival)(?!\p{L})/iu],
] as const)('in %s a battle for two calls nobody "you" or the rival', async (language, ambiguous) => {
  await setLanguage(language);
  const told = BATTLES.flat().flatMap((frame) => [
    describeEvent(frame),
    describeTable(frame.view),
    describeTurn(frame.view),
    ...prospectsOf(frame.view)
      .slice(0, 1)
      .flatMap((prospect) => [
        describeProspect(prospect, frame.view),
        describeSequels(frame.view, { type: 'attack', from: prospect.from, to: prospect.to }),
      ]),
  ]);
  const boards = await Promise.all(
    [BATTLES[0], BATTLES[0b1111]].flat().map(({ view }) => drawBoard({ view, before: view, event: null })),
  );
  const labels = boards.flatMap((html) => [...html.matchAll(/aria-label="([^"]+)"/g)].map(([, label]) => label));
  const sentences = new Set([...told, ...labels].flatMap((text) => text?.split('. ') ?? []));
  expect([...sentences].join()).toContain('Ben');
  expect(labels.join()).toContain('Ana');
  expect([...sentences].filter((sentence) => ambiguous.test(sentence))).toEqual([]);
});
