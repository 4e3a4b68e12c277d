import { useEventListener, useIntervalFn, useTimeoutFn } from '@vueuse/core';
import { buildRoom, perform, SAMPLE_RATE } from './band';
import { recordInstruments } from './instruments';
import { SCORES, type Piece } from './scores';

/** In seconds. */
const CROSSFADE = 2;
const LOOK_AHEAD = 1.5;

/** Gives a function that says what is to be heard. At a volume of 0 the clock stops, so the piece keeps its place. */
export async function openPlayer(): Promise<(piece: Piece, volume: number) => void> {
  const samples = await recordInstruments();
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'playback' });
  const master = new GainNode(context, { gain: 0 });
  master.connect(context.destination);
  const room = buildRoom(context, master);
  let playing: { piece: Piece; fader: GainNode; schedule: (until: number) => void } | undefined;

  const scheduleAhead = (): void => playing?.schedule(context.currentTime + LOOK_AHEAD);
  const clock = useIntervalFn(scheduleAhead, 500, { immediate: false, immediateCallback: true });
  const suspension = useTimeoutFn(() => void context.suspend(), 300, { immediate: false });

  function changeTo(piece: Piece): void {
    // The bars that the last piece has scheduled play out under its fade.
    playing?.schedule(context.currentTime + CROSSFADE);
    playing?.fader.gain.setTargetAtTime(0, context.currentTime, CROSSFADE / 4);
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, CROSSFADE / 3);
    fader.connect(room);
    playing = { piece, fader, schedule: perform(SCORES[piece], samples, fader) };
  }

  // A browser keeps a page silent until the player has done something.
  useEventListener(['pointerup', 'keydown'], () => {
    if (clock.isActive.value && context.state !== 'running') void context.resume();
  });

  return (piece, volume) => {
    master.gain.setTargetAtTime(volume, context.currentTime, 0.05);
    if (volume === 0) {
      clock.pause();
      return suspension.start();
    }
    suspension.stop();
    void context.resume();
    if (piece !== playing?.piece) changeTo(piece);
    clock.resume();
  };
}
