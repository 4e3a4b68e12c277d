export type Instrument = 'bell' | 'pluck' | 'flute' | 'pad' | 'bass';

export interface Score {
  /** From the tonic. A chord may borrow from outside it. */
  readonly scale: string;
  /** Quarter notes in a minute. */
  readonly tempo: number;
  readonly eighths: number;
  /** How late the off-beats come, in eighths. */
  readonly swing?: number;
  /** Levels it with the others, as the `music` benchmark measures them. */
  readonly decibels: number;
  readonly lead: Instrument;
  readonly second: Instrument;
  /** How `second` breaks the chords, for each part of eight bars. 0 is a chord's lowest note. */
  readonly figures: readonly string[];
  /** Each is "bass | chord | melody". `C5:3` lasts three eighths, `C5` one, and `-` is a rest. */
  readonly bars: readonly string[];
}

/** Times are in seconds, and the pitch is MIDI's. */
export interface Note {
  readonly instrument: Instrument;
  readonly pitch: number;
  readonly at: number;
  readonly length: number;
  readonly force: number;
  readonly pan: number;
}

export function pitchOf(name: string): number {
  const accidental = Number(name[1] === '#') - Number(name[1] === 'b');
  return 'C D EF G A B'.indexOf(name[0]) + accidental + 12 * (Number(name.at(-1)) + 1);
}

/** In eighths from the start of the bar. */
export function readLine(line: string): { name: string; start: number; length: number }[] {
  let end = 0;
  return line.split(' ').map((word) => {
    const [name, length = 1] = word.split(':');
    end += Number(length);
    return { name, start: end - Number(length), length: Number(length) };
  });
}

export const secondsInBar = ({ tempo, eighths }: Score): number => (30 / tempo) * eighths;

/** The notes of one bar, timed from its start. */
export function notesOf(score: Score, bar: number): Note[] {
  const [bass, chord, melody] = score.bars[bar].split(/ +\| /);
  const tones = chord.split(' ');
  const figure = score.figures[Math.floor(bar / 8)].replace(/(?<!:)\d/g, (tone) => tones[Number(tone)]);
  const timeOf = (eighth: number): number => ((eighth + (eighth % 2) * (score.swing ?? 0)) * 30) / score.tempo;
  // Each phrase of four bars breathes, and the whole swells towards its middle.
  const swell = [0.9, 0.96, 1, 0.88][bar % 4] * (0.85 + 0.15 * Math.sin((Math.PI * bar) / score.bars.length));
  const play = (instrument: Instrument, line: string, force: number, pan: number): Note[] =>
    readLine(line)
      .filter(({ name }) => name !== '-')
      .map(({ name, start, length }) => ({
        instrument,
        pitch: pitchOf(name),
        at: timeOf(start),
        length: timeOf(start + length) - timeOf(start),
        force: force * swell * (length > 1 ? 1 : 0.8),
        pan,
      }));
  return [
    ...play('bass', bass, 0.55, 0),
    ...tones.flatMap((tone, at) => play('pad', `${tone}:${score.eighths}`, 0.2, (at - 1) / 2)),
    ...play(score.second, figure, 0.4, -0.3),
    ...play(score.lead, melody, 1, 0.15),
  ];
}
