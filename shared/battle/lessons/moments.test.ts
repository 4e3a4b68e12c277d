import { expect, test } from 'vitest';
import { weigh } from '../ai/coach/advice';
import { newCampaign } from '../campaign/campaign';
import { stakesSetup } from '../campaign/setups';
import { branchesOf, clashChance, legalAttacks } from '../rules/field';
import { prospectsOf } from '../rules/prospects';
import { fieldOf } from '../rules/table';
import { knowledge, view } from '../rules/view';
import { playAtRandom } from '../testing/random-play';
import { momentIn } from './moments';

test('what the ladder says of a forced attack and of a sacrifice is true of the real cards', () => {
  const met = new Set();
  for (let at = 0; at < 80; at++) {
    for (const { table } of playAtRandom(stakesSetup(newCampaign(), 'pip'), `moment ${at}`).states) {
      const moment = momentIn(view(table, 'me', false), ['shields', 'replies']);
      if (!moment) continue;
      met.add(moment.name);
      expect(legalAttacks(fieldOf(table), 'me').length === 1).toBe(moment.name === 'forced');
      if (moment.name === 'forced') continue;
      expect(prospectsOf(view(table, 'me', false)).map(({ fate }) => fate)).not.toContain('win');
      const { from, to } = moment.attack;
      for (const { field, next } of branchesOf(fieldOf(table), 'me', { type: 'attack', from, to })) {
        if (
          field.me.filter(({ destroyed }) => destroyed).length ===
          table.rows.me!.filter(({ destroyed }) => destroyed).length
        )
          continue;
        expect(next).toBe('them');
        for (const attack of legalAttacks(field, 'them')) expect(clashChance(field, 'them', attack)).toBe(0);
      }
    }
  }
  expect(met.size).toBe(2);
});

test.each(['pip', 'marla', 'bram'])('the coach finds little fault with a sacrifice that is marked against %s', (id) => {
  const losses: number[] = [];
  for (let at = 0; at < 150; at++) {
    for (const { table } of playAtRandom(stakesSetup(newCampaign(), id), `s${at}`).states) {
      const { from, to } = momentIn(view(table, 'me', false), ['shields', 'replies', 'forced'])?.attack ?? {};
      if (!from) continue;
      const { choices } = weigh(knowledge(table, 'me'));
      const marked = choices.find(({ move }) => move.type === 'attack' && move.from === from && move.to === to)!;
      losses.push(choices[0].share - marked.share);
    }
  }
  expect(losses.length).toBeGreaterThan(5);
  // The coach also counts on this rival's habits, so the two need not agree exactly.
  expect(Math.max(...losses)).toBeLessThan(0.05);
});

test('the shields are introduced while placing and the replies at a choice of attacks, each once', () => {
  const taught = ['forced', 'sacrifice'];
  for (const { table } of playAtRandom(stakesSetup(newCampaign(), 'pip'), 'moment 0').states) {
    const seen = view(table, 'me', false);
    const moment = momentIn(seen, taught);
    if (!moment) continue;
    expect(moment.name === 'shields' ? seen.rows.me === null : seen.attacks.length > 1).toBe(true);
    taught.push(moment.name);
  }
  expect(taught.slice(2)).toEqual(['shields', 'replies']);
});
