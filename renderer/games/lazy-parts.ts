import type { Exhibits, GameStatistics, Manifest } from '@renderer/play/manifest';
import type { GameKind } from '@shared/games';
import { GAMES } from '.';

interface LazyPart<Part> {
  /** For a route's component: the screen opens once every game's part is here, so that nothing pops in later. */
  loadWith<Screen>(screen: Promise<Screen>): Promise<Screen>;
  of(kind: GameKind): Part;
}

function lazyPart<Part>(load: (game: Manifest) => Promise<Part>): LazyPart<Part> {
  const parts = new Map<GameKind, Part>();
  return {
    async loadWith(screen) {
      await Promise.all([screen, ...GAMES.map(async (game) => parts.set(game.kind, await load(game)))]);
      return screen;
    },
    of(kind) {
      const part = parts.get(kind);
      if (!part) throw new Error("A screen's route must load the games' parts that the screen shows");
      return part;
    },
  };
}

export const exhibits: LazyPart<Exhibits> = lazyPart(async (game) => (await game.loadExhibits()).exhibits);

export const gameStatistics: LazyPart<GameStatistics> = lazyPart(
  async (game) => (await game.loadStatistics?.())?.statistics ?? { emblems: {} },
);
