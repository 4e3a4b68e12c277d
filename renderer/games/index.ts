import { t } from '@renderer/i18n';
import type { Manifest } from '@renderer/play/manifest';
import type { Presenter } from '@renderer/play/presenter';
import { describePair } from '@renderer/play/words';
import { FRIEND, type Duo } from '@shared/core/duo';
import { ok, type Result } from '@shared/core/result';
import type { GameKind } from '@shared/games';
import { gauntlet } from './battle/gauntlet/manifest';
import { battle } from './battle/manifest';
import { blackjack } from './blackjack/manifest';
import { yahtzee } from './yahtzee/manifest';

/** The order is that of every list of games. */
const MANIFESTS: { readonly [Kind in GameKind]: Manifest<Kind> } = {
  battle,
  gauntlet,
  blackjack,
  yahtzee,
};

export const GAMES: readonly Manifest[] = Object.values(MANIFESTS);

export const GAME_KINDS: readonly GameKind[] = GAMES.map(({ kind }) => kind);

/** It teaches by a script, and so has no undo, hints, seal or review. */
export const isFirstBattle = ({ variant }: { readonly variant: string }): boolean => variant === 'first-battle';

export function manifestOf(kind: GameKind): Manifest {
  return MANIFESTS[kind];
}

/** With `duo`, it names both players. */
export function opponentName(kind: GameKind, opponent: string, duo?: Duo): string {
  if (opponent === FRIEND) return duo ? describePair(duo) : t('common.modes.duo');
  return manifestOf(kind).opponentName(opponent) ?? t('common.sides.them');
}

/** Adds the presenter of the game that a reply is about. */
export async function withPresenter<Value extends { readonly kind: GameKind }>(
  asked: Promise<Result<Value>>,
): Promise<Result<Value & { readonly presenter: Presenter }>> {
  const result = await asked;
  if (!result.ok) return result;
  const { presenter } = await manifestOf(result.value.kind).loadPresenter();
  return ok({ ...result.value, presenter });
}
