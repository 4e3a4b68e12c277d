import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { withCareerDatabase } from '../testing/career';
import { openSession, refusalOf, temporaryFolder } from '../testing/fixtures';

const career = () => openSession(withCareerDatabase(temporaryFolder()));
const csvOf = async (session, request) =>
  session.fetch(await session.ask('history.exportCsv', { filter: {}, ...request }));

test('without a locale it is English with commas, whatever the settings', async () => {
  const session = career();
  await session.ask('settings.update', { language: 'es' });
  const lines = (await csvOf(session, {})).replace(/\d{4}-[\d :-]+/g, 'TIME').split('\r\n');
  expect([lines[0], lines.at(-2)]).toMatchInlineSnapshot(`
    [
      "Profile,Finished,Game,Mode,Opponent,Result,Your score,Their score,Card won,Card lost,Assisted,Accuracy %",
      "Veteran,TIME,Card Battle,regular,Pip the Jester,loss,0,3,,Cinder Imp,no,32",
    ]
  `);
});

test('under es-ES it has semicolons, and Spanish in its headings and cells', async () => {
  const rows = parse(await csvOf(career(), { locale: 'es-ES' }), { delimiter: ';', columns: true });
  expect(rows.at(-1)).toMatchObject({ Juego: 'Batalla de cartas', Resultado: 'Derrota', 'Con ayuda': 'No' });
  expect(rows.map((row) => row.Rival)).toEqual(expect.arrayContaining(['Crupier', 'Normal']));
  expect(JSON.stringify(rows)).not.toMatch(/\b(win|loss|regular|practice|dealer|the|of)\b/);
});

test.each([
  [{ locale: 'es-MX' }, 'system', 'Perfil,'],
  [{ locale: 'es-AR' }, 'system', 'Perfil;'],
  [{ locale: 'en-GB' }, 'system', 'Profile,'],
  [{ locale: 'de' }, 'system', 'Profile;'],
  [{ locale: 'de-CH' }, 'system', 'Profile;'],
  [{ locale: 'en-BR' }, 'system', 'Profile;'],
  [{ locale: 'en-US' }, 'es', 'Perfil,'],
  [{ locale: 'es-ES' }, 'en', 'Profile;'],
  [{ locale: 'ca-ES', language: 'es' }, 'system', 'Perfil;'],
])('%j with the language set to %s starts %s', async (request, language, start) => {
  const session = openSession();
  await session.ask('settings.update', { language });
  expect((await csvOf(session, request)).slice(0, start.length)).toBe(start);
});

test('a name with a comma is quoted among semicolons too', async () => {
  const session = career();
  await session.ask('profile.switch', { profileId: 1 });
  await session.ask('profile.rename', { profileId: 1, name: 'a,=1' });
  expect(await csvOf(session, { locale: 'es-ES' })).toContain('\r\n"a,=1";');
});

test('a locale that is none is refused', async () => {
  expect(await refusalOf(openSession().send('history.exportCsv', { filter: {}, locale: 'es_ES!' }))).toBe(
    'malformed-request',
  );
});
