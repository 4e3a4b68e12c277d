import { formatDay, formatName, formatNumber, hasMessage, t } from '@renderer/i18n';
import type { GameHeader } from '@shared/contract/play';
import type { Advice } from '@shared/core/brain';
import { daysBetween } from '@shared/core/dates';
import type { Duo } from '@shared/core/duo';
import { otherSide, SIDES, type Outcome, type Side } from '@shared/core/terms';
import type { AnyGame, GameKind } from '@shared/games';
import type { Presenter } from './presenter';

export function gameName(kind: GameKind): string {
  return t(`${kind}.name`);
}

/** Null for a variant that its game gives no name. A game may name it one way for stakes and another way otherwise. */
export function variantName({ kind, variant, mode }: Pick<GameHeader, 'kind' | 'variant' | 'mode'>): string | null {
  const key = `${kind}.variants.${variant}.mark.${mode === 'regular' ? mode : 'other'}`;
  return hasMessage(key) ? t(key) : null;
}

/** Names the day of a daily challenge that is not today's, and is otherwise null. Dates are written as 2026-12-31. */
export function otherDay(date: string | null, today: string | undefined): string | null {
  if (!date || !today || date === today) return null;
  return daysBetween(date, today) === 1 ? t('play.yesterday') : formatDay(date);
}

/** Chips won or lost, in words and not by a sign. An average keeps one decimal. */
export function describeChips(chips: number): string {
  const size = Math.round(10 * Math.abs(chips)) / 10;
  if (size === 0) return t('table.chips.even');
  return t(`table.chips.${chips > 0 ? 'wins' : 'loses'}`, {
    chips: formatNumber(size, Number.isInteger(chips) ? 0 : 1),
  });
}

/** The reason for the coach's choice. If the player made another that is `alsoBest`, it says that both are right. */
export function explain(
  presenter: Presenter,
  advice: Advice<AnyGame>,
  view: AnyGame['view'],
  alsoBest: AnyGame['move'] | null,
): string {
  const why = presenter.describeAdvice(advice, view);
  const differs =
    alsoBest && presenter.describeMove(alsoBest, view) !== presenter.describeMove(advice.choices[0].move, view);
  return differs ? t('table.justAsGood', { why }) : why;
}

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
