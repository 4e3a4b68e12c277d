import { LEVELS } from '@shared/core/terms';
import { agreement } from './coach/agreement';
import { calibration, control, underTableRules } from './coach/calibration';
import { hintTimes, reviewTimes } from './coach/times';
import { runParts } from './parts/run-parts';

const atEachLevel = Object.fromEntries(LEVELS.map((level) => [level, () => calibration(level)]));

await runParts({ review: reviewTimes, hints: hintTimes, ...atEachLevel, control, agreement, tables: underTableRules });
