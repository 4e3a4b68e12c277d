import { shallowRef } from 'vue';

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
