import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { withCareerDatabase } from '../testing/career';
import { openSession, refusalOf, temporaryFolder } from '../testing/fixtures';

const career = () => openSession(withCareerDatabase(temporaryFolder()));
const csvOf = async (session, request) =>
  session.fetch(await session.ask('history.exportCsv', { filter: {}, language: 'en', ...request }));

test('under en-US it is English with commas', async () => {
  const session = career();
  const lines = (await csvOf(session, { locale: 'en-US' })).replace(/\d{4}-[\d :-]+/g, 'TIME').split('\r\n');
  expect([lines[0], lines.at(-2)]).toMatchInlineSnapshot(`
    [
      "Profile,Finished,Game,Mode,Opponent,Result,Your score,Their score,Card won,Card lost,Assisted,Accuracy %,Rules,Conceded,Run score",
      "Veteran,TIME,Card Battle,Regular,Pip the Jester,Loss,0,3,,Cinder Imp,No,32,,No,",
    ]
  `);
});

test('under es-ES it has semicolons, and Spanish in its headings and cells', async () => {
  const rows = parse(await csvOf(career(), { locale: 'es-ES', language: 'es' }), { delimiter: ';', columns: true });
  expect(rows.at(-1)).toMatchObject({ Juego: 'Batalla de cartas', Resultado: 'Derrota', 'Con ayuda': 'No' });
  expect(rows.map((row) => row.Rival)).toEqual(expect.arrayContaining(['Crupier', 'Normal']));
  expect(JSON.stringify(rows)).not.toMatch(/\b(win|loss|regular|practice|dealer|the|of)\b/);
});

test.each([
  [{ locale: 'es-MX' }, 'es', 'Perfil,'],
  [{ locale: 'es-AR' }, 'es', 'Perfil;'],
  [{ locale: 'en-GB' }, 'en', 'Profile,'],
  [{ locale: 'de' }, 'en', 'Profile;'],
  [{ locale: 'de-CH' }, 'en', 'Profile;'],
  [{ locale: 'en-BR' }, 'en', 'Profile;'],
  [{ locale: 'en-US' }, 'es', 'Perfil,'],
  [{ locale: 'es-ES' }, 'en', 'Profile;'],
  [{ locale: 'ca-ES' }, 'es', 'Perfil;'],
])('%j in %s starts %s', async (request, language, start) => {
  const session = openSession();
  expect((await csvOf(session, { ...request, language })).slice(0, start.length)).toBe(start);
});

test('a name with a comma is quoted among semicolons too', async () => {
  const session = career();
  await session.ask('profile.switch', { profileId: 1 });
  await session.ask('profile.rename', { profileId: 1, name: 'a,=1' });
  expect(await csvOf(session, { locale: 'es-ES' })).toContain('\r\n"a,=1";');
});

test('a locale that is none is refused', async () => {
  expect(
    await refusalOf(openSession().send('history.exportCsv', { filter: {}, language: 'es', locale: 'es_ES!' })),
  ).toBe('malformed-request');
});
