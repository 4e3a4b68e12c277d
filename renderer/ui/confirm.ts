import { shallowRef } from 'vue';
import { t } from '@renderer/i18n';

interface Question {
  readonly title: string;
  readonly text: string;
  /** The words on the button that agrees. */
  readonly action: string;
  readonly danger?: boolean;
}

export const openQuestion = shallowRef<(Question & { answer(agreed: boolean): void }) | null>(null);

export function confirm(question: Question): Promise<boolean> {
  openQuestion.value?.answer(false);
  return new Promise((resolve) => {
    openQuestion.value = {
      ...question,
      answer(agreed: boolean): void {
        openQuestion.value = null;
        resolve(agreed);
      },
    };
  });
}

/** Asks before whatever cannot be taken back, by the `title`, `text` and `action` under `key`. Enter then cancels. */
export function confirmLoss(key: string, named?: Readonly<Record<string, unknown>>): Promise<boolean> {
  const [title, text, action] = ['title', 'text', 'action'].map((part) => t(`${key}.${part}`, named));
  return confirm({ title, text, action, danger: true });
}
