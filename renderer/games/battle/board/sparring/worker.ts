import { outlookAt } from '@shared/battle/ai/outlook';
import { rankedByPlay } from '@shared/battle/ai/suggest';

const JOBS = { outlookAt, rankedByPlay };

export type Jobs = typeof JOBS;

addEventListener('message', ({ data: question }: MessageEvent<string>) => {
  const [name, inputs]: [keyof Jobs, never[]] = JSON.parse(question);
  postMessage([question, JOBS[name](inputs[0], inputs[1], inputs[2])]);
});
