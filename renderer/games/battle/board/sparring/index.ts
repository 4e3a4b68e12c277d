import { ref, shallowReactive } from 'vue';
import type { Jobs } from './worker';
import Sparring from './worker?worker';

type Answer<Name extends keyof Jobs> = ReturnType<Jobs[Name]> | undefined;

const MOST_KEPT = 50;

/** By question. A template or computed that reads one follows its arrival. */
const answers = shallowReactive(new Map<string, unknown>());
const asked = new Set<string>();
let worker: Worker | undefined;

/** The worker has failed, and nothing has been asked since. */
export const sparringFailed = ref(false);

/** Whoever asks again gets a new worker. */
function giveUp(): void {
  worker?.terminate();
  worker = undefined;
  for (const question of asked) if (!answers.has(question)) asked.delete(question);
  sparringFailed.value = true;
}

function send(question: string): void {
  sparringFailed.value = false;
  asked.add(question);
  worker ??= new Sparring();
  worker.onmessage = ({ data: [answered, answer] }: MessageEvent<[string, unknown]>): void => {
    answers.set(answered, answer);
    const [oldest] = asked;
    if (answers.size > MOST_KEPT && asked.delete(oldest)) answers.delete(oldest);
  };
  worker.onerror = giveUp;
  worker.postMessage(question);
}

/** Undefined until it has been asked for and worked out. */
export function sparred<Name extends keyof Jobs>(name: Name, ...inputs: Parameters<Jobs[Name]>): Answer<Name> {
  return answers.get(JSON.stringify([name, inputs])) as Answer<Name>;
}

/** Has quick battles played off the page's thread, where they would hold up the picture. */
export function askSparring<Name extends keyof Jobs>(name: Name, ...inputs: Parameters<Jobs[Name]>): Answer<Name> {
  const question = JSON.stringify([name, inputs]);
  if (!asked.has(question)) send(question);
  return sparred(name, ...inputs);
}
