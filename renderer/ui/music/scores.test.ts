import { describe, expect, test } from 'vitest';
import { notesOf, pitchOf, readLine, secondsInBar, type Score } from './notation';
import { SCORES } from './scores';

const RANGES = { bass: 'C2 D3', pad: 'F3 G4', pluck: 'F3 G5', bell: 'F3 A5', flute: 'D4 G5' };
const classOf = (name: string) => pitchOf(name) % 12;
const sounded = (line: string) => readLine(line).filter(({ name }) => name !== '-');

test('pitches are those of MIDI', () => {
  expect(['C4', 'A4', 'Bb2', 'F#3', 'B3'].map(pitchOf)).toEqual([60, 69, 46, 54, 59]);
});

describe.each(Object.entries<Score>(SCORES))('%s', (_, score) => {
  const bars = score.bars.map((bar) => bar.split(/ +\| /));
  const scale = score.scale.split(' ').map((name) => classOf(`${name}4`));

  test('its bars add up, to a loop of 45 to 90 seconds', () => {
    for (const line of [...score.figures, ...bars.flatMap(([bass, , melody]) => [bass, melody])]) {
      const { start, length } = readLine(line).at(-1)!;
      expect(start + length, line).toBe(score.eighths);
    }
    expect(bars).toHaveLength(8 * score.figures.length);
    expect(bars.length * secondsInBar(score)).toSatisfy((seconds) => seconds >= 45 && seconds <= 90);
  });

  test("every note is in its instrument's range", () => {
    for (const { instrument, pitch } of bars.flatMap((_, bar) => notesOf(score, bar))) {
      const [lowest, highest] = RANGES[instrument].split(' ').map(pitchOf);
      expect(pitch, instrument).toSatisfy(() => pitch >= lowest && pitch <= highest);
    }
  });

  test('a bar opens on its chord, and no note is held a semitone above it or strays from the key', () => {
    for (const [bass, chord, melody] of bars) {
      const harmony = [readLine(bass)[0], ...readLine(chord)].map(({ name }) => classOf(name));
      const fifth = (harmony[0] + 7) % 12;
      for (const { name, start, length } of [...sounded(melody), ...sounded(bass)]) {
        if ([...harmony, fifth].includes(classOf(name))) continue;
        expect(scale, `${name} in ${melody}`).toContain(classOf(name));
        expect(start, `${name} in ${melody}`).toBeGreaterThan(0);
        if (length > 1) expect(harmony, `${name} in ${melody}`).not.toContain((classOf(name) + 11) % 12);
      }
    }
  });

  test('no voice of the chords leaps by more than a third, across the seam too', () => {
    const chords = bars.map(([, chord]) => chord.split(' ').map(pitchOf));
    const moves = chords.flatMap((chord, at) => chord.map((pitch, voice) => pitch - chords.at(at - 1)![voice]));
    expect(Math.max(...moves.map(Math.abs))).toBeLessThanOrEqual(4);
  });
});
