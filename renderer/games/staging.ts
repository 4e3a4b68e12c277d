import { manifestOf } from '@renderer/games';
import type { Manifest } from '@renderer/play/manifest';
import type { GameHeader } from '@shared/contract/play';

/** Undefined unless this game is the variant that teaches by a script. */
export function stagingOf({ kind, variant }: Pick<GameHeader, 'kind' | 'variant'>): Manifest['staged'] {
  const { staged } = manifestOf(kind);
  return staged?.variant === variant ? staged : undefined;
}
