import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, test, vi } from 'vitest';
import { watch } from 'vue';
import { formatDate, setLanguage, t } from '@renderer/i18n';
import { DEFAULT_SETTINGS } from '@shared/contract/settings';
import { ok } from '@shared/core/result';
import { useAppStore } from './app';
import { call } from './client';

// The host is a double.
vi.mock('./client', () => ({ call: vi.fn(), lookFrom: vi.fn() }));
vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: [] });
const host = vi.mocked(call as (name: string) => Promise<unknown>);

function statusOf(profileId: number, language = 'en') {
  const player = { profile: { profileId }, settings: { ...DEFAULT_SETTINGS, language } };
  return ok({ dataId: `1/${profileId}`, problem: null, player });
}

beforeEach(async () => {
  setActivePinia(createPinia());
  host.mockReset();
  await setLanguage('en');
});

test('after a refresh, a notice has the words and the dates of the new language', async () => {
  const app = useAppStore();
  watch(() => app.settings.language, setLanguage);
  host.mockResolvedValue(statusOf(2, 'es'));
  await app.refresh();
  expect([t('common.cancel'), formatDate(Date.parse('2026-12-25T12:00'))]).toEqual(['Cancelar', '25 dic 2026']);
});

test('a slow answer never replaces a later one', async () => {
  const app = useAppStore();
  const slow = Promise.withResolvers();
  host.mockReturnValueOnce(slow.promise).mockResolvedValue(statusOf(2));
  const first = app.refresh();
  await vi.waitFor(() => expect(host).toHaveBeenCalled());
  const later = [app.refresh(), app.refresh()];
  setImmediate(() => slow.resolve(statusOf(1)));
  await Promise.all([first, ...later]);
  expect([app.profile?.profileId, host.mock.calls.length]).toEqual([2, 2]);
});
