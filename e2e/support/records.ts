import { expect, type Page } from '@playwright/test';
import { isSound } from '@shared/coach/grades';
import type { GameUpdate, ReviewedMove } from '@shared/contract/play';
import type { AnyGame, GameKind } from '@shared/games';
import type { Session } from '../../electron/testing/session';
import { performMove } from './autoplay';
import { dealBattle, hasEvent, plainMove, playGame, playOn, type Policy } from './prepare';

/** Finished games for History, and a player's steps in a puzzle, in either language. */

export const ODD_NAMES = ['<b>x</b>', '=1+1'] as const;

export async function renameProfile(session: Session, name: string): Promise<void> {
  const [{ profileId }] = await session.ask('profile.list');
  await session.ask('profile.rename', { profileId, name });
}

/** Hits until bust, for so many hands. */
export function recklessFor(hands: number): Policy {
  return (view) => {
    if (!('legalMoves' in view)) throw new Error('This is not Blackjack.');
    if (view.phase === 'player') return { type: 'hit' };
    return { type: view.handNumber < hands ? 'deal' : 'leave' };
  };
}

/** Attacks the card that it is least likely to beat. */
const rash: Policy = (view) => {
  if (!('attacks' in view) || view.attacks.length === 0) return plainMove(view);
  const edge = ({ attack, defend }: (typeof view.attacks)[number]): number => attack - (defend ?? 4);
  const [{ from, to }] = view.attacks.toSorted((a, b) => edge(a) - edge(b));
  return { type: 'attack', from, to };
};

/** A regular game, played badly enough to hold errors. The battle is lost, and a card with it. */
export async function playBadly(session: Session, kind: GameKind): Promise<GameUpdate> {
  if (kind === 'blackjack') return playGame(session, { kind, mode: 'regular' }, recklessFor(4));
  if (kind === 'yahtzee') return playGame(session, { kind, mode: 'regular', level: 'normal' });
  return playOn(session, (await dealBattle(session, 'pip', hasEvent('captured'), rash)).game, rash);
}

/** Has the coach go through a game, which makes its puzzles. The worst error comes first. */
export async function errorsOf(session: Session, { gameId }: GameUpdate): Promise<ReviewedMove[]> {
  const { rounds } = await session.ask('coach.review', { gameId, from: 0 });
  return rounds
    .flatMap(({ moves }) => moves.filter(({ grade }) => !isSound(grade)))
    .sort((a, b) => b.bestShare - b.playedShare - (a.bestShare - a.playedShare));
}

export async function answerPuzzle(page: Page, { view }: ReviewedMove, move: AnyGame['move']): Promise<void> {
  await expect(page.getByTestId('puzzle')).toHaveAttribute('aria-busy', 'false');
  await performMove(page, view, move);
  await expect(page.getByTestId('verdict')).toBeVisible();
}
