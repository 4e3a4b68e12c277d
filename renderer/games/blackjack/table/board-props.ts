import type { BoardProps } from '@renderer/play/presenter';
import type { CasinoGame } from '@shared/blackjack/casino/rules';
import type { BlackjackGame } from '@shared/blackjack/rules';
import type { Advice } from '@shared/core/brain';

type CommonProps = Omit<BoardProps<'blackjack'>, 'view' | 'before' | 'event' | 'advice'>;

export interface FirstTableProps extends CommonProps {
  view: BlackjackGame['view'];
  before: BlackjackGame['view'];
  event: BlackjackGame['shown'] | null;
  advice: Advice<BlackjackGame> | null;
}

export interface CasinoProps extends CommonProps {
  view: CasinoGame['view'];
  before: CasinoGame['view'];
  event: CasinoGame['shown'] | null;
  advice: Advice<CasinoGame> | null;
}
