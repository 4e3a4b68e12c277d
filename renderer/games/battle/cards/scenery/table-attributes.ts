import type { HTMLAttributes } from 'vue';
import type { RivalId } from '@shared/battle/content/rivals';
import { HOURS, paletteOf } from './palette';
import { SCENES } from './scenes';

/** Both themes' colours, for the felt that holds a `TableScenery`. A rival with no table of its own leaves it plain. */
export function tableAttributes(rivalId: RivalId): HTMLAttributes & { 'data-table'?: RivalId } {
  const scene = SCENES.get(rivalId);
  if (!scene) return {};
  const colours = HOURS.flatMap((hour) =>
    Object.entries(paletteOf(scene, hour)).map(([token, colour]) => [`--${hour}-${token}`, colour]),
  );
  return { 'data-table': rivalId, style: Object.fromEntries(colours) };
}
