export const LESSONS_PATH = '/lessons';

export function lessonPath(id: string): string {
  return `${LESSONS_PATH}/${id}`;
}
