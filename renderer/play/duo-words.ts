import { hasMessage, t } from '@renderer/i18n';
import { formatName, formatNumber } from '@renderer/i18n/format';
import type { Duo } from '@shared/core/duo';
import { otherSide, SIDES, type Outcome, type Side } from '@shared/core/terms';

type Blanks = Readonly<Record<string, unknown>>;

export function playerName({ names }: Duo, side: Side): string {
  return formatName(names[side]);
}

function blanksFor(duo: Duo, side: Side): Blanks {
  return { name: playerName(duo, side), other: playerName(duo, otherSide(side)) };
}

/**
 * A board's message. Between two people "you" could be either, so a game rewords it by repeating its key under `duo`,
 * with `{name}` for `me` and `{other}` for `them`. One message there may stand for a pair that ends in
 * `.me` and `.them`: its `{name}` is then that side's.
 */
export function tAt({ duo }: { readonly duo?: Duo }, key: string, named: Blanks = {}, plural?: number): string {
  if (!duo) return t(key, named, plural);
  const side = SIDES.find((each) => key.endsWith(`.${each}`));
  const forBoth = side && `duo.${key.slice(0, -side.length - 1)}`;
  if (forBoth && hasMessage(forBoth)) return t(forBoth, { ...named, ...blanksFor(duo, side) }, plural);
  return t(hasMessage(`duo.${key}`) ? `duo.${key}` : key, { ...named, ...blanksFor(duo, 'me') }, plural);
}

export function describePair(duo: Duo): string {
  return t('duo.pair', blanksFor(duo, 'me'));
}

export function describeWinner(duo: Duo, outcome: Outcome): string {
  return outcome === 'tie'
    ? t('common.outcomes.tie')
    : t('duo.wins', blanksFor(duo, outcome === 'win' ? 'me' : 'them'));
}

/** `outcome` is for `me`, so it tells which of them gave up. */
export function describeGivingUp(duo: Duo, outcome: Outcome | null): string {
  return t('duo.givesUp', blanksFor(duo, outcome === 'win' ? 'them' : 'me'));
}

/** Between two people every game that is not tied has a winner to cheer. */
export function moodOf({ duo }: { readonly duo?: Duo }, outcome: Outcome): Outcome {
  return duo && outcome === 'loss' ? 'win' : outcome;
}

export function describeRunningScore(duo: Duo): string {
  const { wins, ties } = duo;
  const blanks = { ...blanksFor(duo, 'me'), me: formatNumber(wins.me), them: formatNumber(wins.them) };
  return t('duo.score', { ...blanks, ties: formatNumber(ties) }, ties);
}
