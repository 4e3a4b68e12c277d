import { shallowRef } from 'vue';
import { listHotkeys, type ListedHotkey } from './hotkeys';

/** Taken before the list opens, because a dialog silences the keys behind it. Null while it is closed. */
export const listedKeys = shallowRef<readonly ListedHotkey[] | null>(null);

export function showKeyList(): void {
  listedKeys.value ??= listHotkeys();
}
