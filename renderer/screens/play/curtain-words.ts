import type { Presenter } from '@renderer/play/presenter';
import { tAt } from '@renderer/play/words';
import type { GameUpdate } from '@shared/contract/play';

type Words = Record<'title' | 'text' | 'lift' | 'key', string> & { readonly news: readonly string[] };

/** The curtain has room for this many lines. The player who lifts it watches all of them. */
const LATEST_LINES = 3;

export function curtainWords(game: GameUpdate, presenter: Presenter): Words {
  const { seat = 'me', news = [] } = game.curtain ?? {};
  const say = (part: string): string => tAt(game, `curtain.${part}.${seat}`);
  const latest = news.flatMap((frame) => presenter.describeEvent(frame) ?? []).slice(-LATEST_LINES);
  return { title: say('title'), text: say('text'), lift: say('lift'), key: say('key'), news: latest };
}

export function describeCurtain(game: GameUpdate, presenter: Presenter): string {
  const { news, title, text, key } = curtainWords(game, presenter);
  return [...news, `${title}.`, text, key].join(' ');
}
