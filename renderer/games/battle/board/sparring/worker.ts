import { lentDeckAgainst, sparringWith } from '@shared/battle/ai/lending';
import { outlookAt } from '@shared/battle/ai/outlook';
import { rankedByPlay } from '@shared/battle/ai/suggest';
import type { CardId } from '@shared/battle/content/card';
import type { TableRule } from '@shared/battle/effects/table-rules';
import { Random, seedFromText } from '@shared/core/random';

const BATTLES_TO_COMPARE = 1000;

export interface Draw {
  readonly seed: string;
  readonly last?: readonly CardId[];
}

const JOBS = {
  outlookAt,
  rankedByPlay,
  lend: (theirs: readonly CardId[], rules: readonly TableRule[], { seed, last }: Draw): CardId[] =>
    lentDeckAgainst(theirs, rules, new Random(seedFromText(seed)), last),
  /** How far my share is above a half. */
  lead: (mine: readonly CardId[], theirs: readonly CardId[], rules: readonly TableRule[]): number =>
    sparringWith(theirs, rules)(mine, BATTLES_TO_COMPARE) - 0.5,
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data: question }: MessageEvent<string>) => {
  const [name, inputs]: [keyof Jobs, never[]] = JSON.parse(question);
  postMessage([question, JOBS[name](inputs[0], inputs[1], inputs[2])]);
});
