import { expect, test } from 'vitest';
import { CALL_NAMES } from '@shared/contract/requests';
import { temporaryFolder } from '../testing/fixtures';
import { emptyReport, fuzzContract } from '../testing/fuzz';

test('generated requests to every call cause no crash, and no refused one changes anything', async () => {
  const report = emptyReport();
  await fuzzContract(temporaryFolder(), 1, 2000, report);
  expect(report.faults).toEqual([]);
  expect([...report.calls.keys()]).toEqual(expect.arrayContaining(CALL_NAMES));
  expect([...report.refusals.keys()]).toEqual(
    expect.arrayContaining(['malformed-request', 'stale-move', 'illegal-move', 'not-your-turn', 'curtain-down']),
  );
  expect(report.played).toContain('gauntlet');
  expect(report.played).toContain('casino');
  expect(report.calls.get('game.move').accepted).toBeGreaterThan(20);
  for (const name of ['game.lift', 'duo.score', 'duo.options', 'drill.answer', 'casino.weigh'])
    expect(report.calls.get(name).accepted).toBeGreaterThan(0);
});
