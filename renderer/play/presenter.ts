import type { Component } from 'vue';
import type { Pending } from '@shared/contract/play';
import type { Advice } from '@shared/core/brain';
import type { Frame } from '@shared/core/game';
import type { Mode } from '@shared/core/terms';
import type { GameKind, Games } from '@shared/games';

/**
 * A board only draws, from these: it reads no store and calls no host. Play, replay, review and puzzles all use the
 * same one. It emits `move`, `pending` as a move is put together, and `hint` to ask for one, with true if in depth.
 * `withdraw` leaves a game that has not begun.
 */
export interface BoardProps<Kind extends GameKind> {
  view: Games[Kind]['view'];
  /** The view before `event`, from which to draw whatever must not give its result away. At rest it is `view`. */
  before: Games[Kind]['view'];
  /** The event that is being animated and led to `view`. Null at rest. */
  event: Games[Kind]['shown'] | null;
  /** `puzzle` offers the choices but no way to give up. `watch` offers no controls. */
  purpose: 'play' | 'puzzle' | 'watch';
  /** A move is under way, so the controls must not act. */
  busy: boolean;
  advice: Advice<Games[Kind]> | null;
  /** In play: what the board last emitted as `pending` at this step, perhaps before a restart. */
  pending?: Pending | null;
  /** In play. */
  mode?: Mode;
  /** In play, where the round that has just ended is reviewed. */
  reviewPath?: string;
}

/** A move, and what could follow it to the end of the game. */
export interface Demonstration<Kind extends GameKind> {
  readonly move: Games[Kind]['move'];
  readonly frames: readonly Frame<Games[Kind]>[];
  /** How it ends, in words. */
  readonly ending: string;
}

/** How one game is drawn and put into words. Every sentence is in the current language. */
export interface Presenter<Kind extends GameKind = GameKind> {
  readonly Board: Component;
  /** Milliseconds that this frame's animation takes at normal speed. */
  duration(frame: Frame<Games[Kind]>): number;
  /** Plays the frame's sounds, as its animation starts. */
  sound(frame: Frame<Games[Kind]>): void;
  /** For the log and screen readers. Null if the event is not worth a line. */
  describeEvent(frame: Frame<Games[Kind]>): string | null;
  describeTable(view: Games[Kind]['view']): string;
  /** What the player is asked for, and by which keys. Null while nothing is. */
  describeTurn(view: Games[Kind]['view']): string | null;
  /** Whether the player has more than one move for the coach to weigh. */
  hasChoice(view: Games[Kind]['view']): boolean;
  describeMove(move: Games[Kind]['move'], view: Games[Kind]['view']): string;
  /** A choice's worth, as the board, Review and puzzles all print it. */
  describeShare(share: number, view: Games[Kind]['view']): string;
  /** The best choice and one plain sentence of why. */
  describeAdvice(advice: Advice<Games[Kind]>, view: Games[Kind]['view']): string;
  /** What the coach's values take for granted. */
  describeAssumption(view: Games[Kind]['view'], exact: boolean): string;
  /** Hears of the view that the frames will end on, as their animation starts. */
  foresee?(view: Games[Kind]['view']): void;
  /** For a game whose advice can be played out: the best move's, and then the player's if that is worse. */
  demonstrate?(advice: Advice<Games[Kind]>, view: Games[Kind]['view']): Demonstration<Kind>[];
}
