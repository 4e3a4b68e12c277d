import { ref, shallowRef, type ShallowRef } from 'vue';
import { t } from '@renderer/i18n';
import { call } from '@renderer/state';
import { announce, forgetAnnouncements } from '@renderer/ui/announce';
import { afterPaint, motionScale, readingPause } from '@renderer/ui/motion';
import { cancelWaitingSounds, playSound } from '@renderer/ui/sound';
import { toast, toastRefusal } from '@renderer/ui/toasts';
import type { RequestOf } from '@shared/contract';
import type { GameUpdate, Pending } from '@shared/contract/play';
import type { Advice } from '@shared/core/brain';
import type { Refusal, Result } from '@shared/core/result';
import type { GameKind, Games } from '@shared/games';
import { FramePlayer } from './frame-player';
import type { Presenter } from './presenter';

type AnyFrame = GameUpdate['frames'][number];

const LOG_LENGTH = 60;
/** The host is ahead of the screen, as when two browser tabs show one game. */
const OUT_OF_STEP: readonly Refusal['code'][] = [
  'stale-move',
  'game-over',
  'not-your-turn',
  'not-found',
  'curtain-down',
];
/** How long a window that only follows a game leaves the opponent's move to the window that plays it. */
const FOLLOWERS_PATIENCE_MS = 5000;
/** A move that is answered sooner goes straight to its result, with no table drawn in between. */
const UNNOTICED_MS = 100;
/** How long a curtain takes to clear the table. */
const RISING_MS = 450;

/** One game on the screen: it sends the player's moves, fetches the opponent's, and shows what follows. */
export class GameSession {
  /** Gives each session a board of its own, even when it shows the same game again. */
  readonly key = Symbol('session');
  /** Replaced only once an update has been shown, so that nothing drawn from it gives a result away. */
  readonly game: ShallowRef<GameUpdate>;
  readonly view: ShallowRef<GameUpdate['view']>;
  readonly before: ShallowRef<GameUpdate['view']>;
  readonly event = shallowRef<AnyFrame['event'] | null>(null);
  readonly log = shallowRef<readonly { id: number; text: string }[]>([]);
  readonly advice = shallowRef<Advice<Games[GameKind]> | null>(null);
  readonly pending: ShallowRef<Pending | null>;
  readonly busy = ref(false);
  /** What the controls show: `busy`, once there is something to wait for. */
  readonly looksBusy = ref(false);
  readonly awaitingHint = ref(false);
  readonly player: FramePlayer<AnyFrame>;
  /** Counts what has been done at this table. */
  actions = 0;
  private closed = false;
  private lastLineId = 0;
  private lastKept: Promise<unknown> = Promise.resolve();

  constructor(
    readonly presenter: Presenter,
    first: GameUpdate,
    private readonly onOutOfStep: () => void,
  ) {
    this.game = shallowRef(first);
    this.view = shallowRef(first.view);
    this.before = shallowRef(first.view);
    this.pending = shallowRef(first.pending);
    this.player = new FramePlayer({
      duration: (frame) => presenter.duration(frame) * motionScale.value,
      sound: (frame) => presenter.sound(frame),
      tell: (frame) => this.say(presenter.describeEvent(frame)),
      draw: ({ before, view, event }) => {
        this.looksBusy.value = true;
        this.pending.value = null;
        this.before.value = before;
        this.view.value = view;
        this.event.value = event;
      },
    });
  }

  async begin(): Promise<void> {
    // Each player watches the deal behind the curtain.
    if (this.game.value.curtain) return;
    await this.whileBusy(() => this.follow(this.game.value));
  }

  async resume(isPlayedElsewhere = false): Promise<void> {
    this.recall(this.game.value);
    if (isPlayedElsewhere && this.game.value.waitsForOpponent) {
      await this.whileBusy(() => this.player.pause(FOLLOWERS_PATIENCE_MS));
    }
    await this.advance();
  }

  /** A refusal goes untold: the choice stays on the board, and the move itself would be refused with the reason. */
  keep(pending: Pending): void {
    if (this.busy.value) return;
    this.actions++;
    this.pending.value = pending;
    const request = { ...this.atStep, pending };
    // Over HTTP a later request could overtake an earlier one.
    this.lastKept = this.lastKept.then(() => call('game.keepPending', request));
  }

  async move(move: RequestOf<'game.move'>['move']): Promise<void> {
    await this.whileBusy(async () => {
      const update = this.accept(await call('game.move', { ...this.atStep, move }));
      if (update) await this.follow(update);
    }, UNNOTICED_MS);
  }

  /** Also the way on after the opponent's move could not be saved. */
  async advance(): Promise<void> {
    if (!this.game.value.waitsForOpponent) return;
    await this.whileBusy(() =>
      this.follow({ ...this.game.value, frames: [], achievements: [], opponentFellBack: false }),
    );
  }

  /** The player whose turn it is takes the screen, and watches what has happened meanwhile. */
  async lift(): Promise<void> {
    await this.whileBusy(async () => {
      const update = this.accept(await call('game.lift', this.atStep));
      if (!update) return;
      this.recall({ ...update, frames: update.earlier, view: update.frames.at(0)?.before ?? update.view });
      await this.player.pause(RISING_MS * motionScale.value);
      await this.follow(update);
    });
  }

  async undo(): Promise<void> {
    await this.whileBusy(async () => {
      const update = this.accept(await call('game.undo', this.atStep));
      if (!update) return;
      this.recall(update);
      this.say(t('play.undone'));
      await this.follow({ ...update, frames: [] });
    });
  }

  async hint(inDepth = false): Promise<void> {
    if (this.busy.value || this.awaitingHint.value) return;
    const askedAbout = this.view.value;
    this.awaitingHint.value = true;
    const result = await call('coach.hint', { ...this.atStep, ...(inDepth && { inDepth }) });
    this.awaitingHint.value = false;
    if (result.ok) this.game.value = { ...this.game.value, assisted: true, hintsLeft: result.value.hintsLeft };
    // The player may have moved on while the coach was thinking.
    if (this.closed || this.busy.value || this.view.value !== askedAbout) return;
    this.advice.value = this.accept(result);
    if (!result.ok) return;
    const certainty = t(result.value.exact ? 'common.exact' : 'common.estimate');
    announce(`${certainty}. ${this.presenter.describeAdvice(result.value, askedAbout)}`);
  }

  skip(): void {
    cancelWaitingSounds();
    this.player.skip();
  }

  close(): void {
    this.closed = true;
    cancelWaitingSounds();
    this.player.stop();
  }

  private get atStep(): RequestOf<'game.advance'> {
    return { gameId: this.game.value.gameId, step: this.game.value.step };
  }

  private async whileBusy(work: () => Promise<void>, unnoticedMs = 0): Promise<void> {
    if (this.busy.value) return;
    this.actions++;
    this.busy.value = true;
    this.looksBusy.value = unnoticedMs === 0;
    const timer = setTimeout(() => (this.looksBusy.value = true), unnoticedMs);
    this.advice.value = null;
    try {
      await work();
    } finally {
      clearTimeout(timer);
      this.busy.value = false;
      this.looksBusy.value = false;
      this.player.skipping = false;
    }
  }

  /** Shows an update and the opponent's answers to it. The opponent thinks while the move before is animated. */
  private async follow(update: GameUpdate, byOpponent = false): Promise<void> {
    const { gameId, step, waitsForOpponent } = update;
    const answer = waitsForOpponent && !this.closed ? call('game.advance', { gameId, step }) : null;
    if (answer) this.looksBusy.value = true;
    await this.show(update);
    if (!answer) return;
    // Skipping one's own move still leaves the opponent's to be seen.
    if (!byOpponent) this.player.skipping = false;
    // Drawing the answer as well would hold up the frame that shows the player's own move.
    const [answered] = await Promise.all([answer, this.player.pause(readingPause.value), byOpponent || afterPaint()]);
    // The player did not ask for this move, so it is no error of theirs that it has been made already.
    if (!answered.ok && OUT_OF_STEP.includes(answered.refusal.code) && !this.closed) return this.onOutOfStep();
    const next = this.accept(answered);
    if (next) await this.follow(next, true);
  }

  private async show(update: GameUpdate): Promise<void> {
    if (update.opponentFellBack) this.say(t('play.fellBack'));
    // With nothing to animate, the result goes into the same rendering as its words.
    if (motionScale.value === 0) this.rest(update);
    else this.presenter.foresee?.(update.view);
    const untold = await this.player.play(update.frames);
    if (update.curtain) await this.clearForCurtain();
    this.rest(update);
    // The player has left, and should learn at once how it ended and what it cost.
    const missedEnding = update.outcome ? untold.flatMap((frame) => this.presenter.describeEvent(frame) ?? []) : [];
    if (missedEnding.length > 0) toast(missedEnding.join(' '), { title: t('play.endedMeanwhile') });
    for (const id of update.achievements) {
      toast(t(`achievements.${id}.name`), { tone: 'award', title: t('play.achievement') });
      playSound('achievement');
    }
  }

  /** What was written or said to one player may name that player's cards. */
  private async clearForCurtain(): Promise<void> {
    if (motionScale.value > 0) await this.player.pause(readingPause.value);
    this.log.value = [];
    if (!this.closed) forgetAnnouncements();
  }

  private rest(update: GameUpdate): void {
    this.game.value = update;
    this.pending.value = update.pending;
    this.view.value = update.view;
    this.before.value = update.view;
    this.event.value = null;
  }

  /** Events of the past go to the log, unspoken. */
  private recall(update: GameUpdate): void {
    this.log.value = [];
    for (const frame of update.frames) this.write(this.presenter.describeEvent(frame));
    this.rest(update);
  }

  private write(text: string | null): void {
    if (text) this.log.value = [...this.log.value.slice(1 - LOG_LENGTH), { id: ++this.lastLineId, text }];
  }

  private say(text: string | null): void {
    if (!text || this.closed) return;
    this.write(text);
    announce(text);
  }

  private accept<Value>(result: Result<Value>): Value | null {
    if (result.ok) return result.value;
    if (this.closed) return null;
    toastRefusal(result.refusal);
    if (OUT_OF_STEP.includes(result.refusal.code)) this.onOutOfStep();
    return null;
  }
}
