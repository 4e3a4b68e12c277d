import type { Grade } from '@shared/contract/play';

/** A move's grade, or why it has none. */
export type Mark = Grade | 'forced' | 'decided' | 'idle';
