import { t } from '@renderer/i18n';
import type { Presenter } from '@renderer/play/presenter';
import { moodOf } from '@renderer/play/words';
import { playSound } from '@renderer/ui/sound';
import type { Frame } from '@shared/core/game';
import type { YahtzeeGame } from '@shared/yahtzee/rules';
import { KEEP_MS, READING_MS, ROLL_MS } from './timing';
import { describeAdvice, describeEvent, describeMove, describeShare, describeTable, describeTurn } from './words';
import YahtzeeBoard from './YahtzeeBoard.vue';

const SOUND_OF_OUTCOME = { win: 'victory', loss: 'defeat', tie: 'tie' } as const;

function duration({ event }: Frame<YahtzeeGame>): number {
  if (event.type === 'kept') return event.side === 'me' ? 0 : READING_MS + KEEP_MS;
  // The computer's last dice and its score stay on the table until the player rolls.
  if (event.type === 'scored') return event.side === 'me' ? 500 : 260;
  return event.type === 'rolled' ? ROLL_MS : 300;
}

function sound({ event, view }: Frame<YahtzeeGame>): void {
  if (event.type === 'rolled') playSound('dice');
  if (event.type === 'kept' && event.side === 'them' && event.places.length > 0) playSound('hold', READING_MS);
  if (event.type === 'scored') playSound(event.category ? 'score' : 'bust');
  if (event.type === 'ended') playSound(SOUND_OF_OUTCOME[moodOf(view, event.outcome)]);
}

export const presenter: Presenter<'yahtzee'> = {
  Board: YahtzeeBoard,
  duration,
  sound,
  describeEvent,
  describeTable,
  describeTurn,
  hasChoice: ({ legal }) => legal.includes('reroll'),
  describeMove,
  describeShare,
  describeAdvice,
  describeAssumption: () => t('yahtzee.advice.assumes'),
};
