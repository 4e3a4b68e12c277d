import { shallowRef } from 'vue';

const KEPT = 40;
let lastId = 0;

/** Each is a node of its own in the live region, so that the same words twice are spoken twice. */
export const announcements = shallowRef<readonly { id: number; text: string }[]>([]);

export function announce(text: string): void {
  announcements.value = [...announcements.value.slice(1 - KEPT), { id: ++lastId, text }];
}

/** Old lines would otherwise be found again by a screen reader that browses the next screen. */
export function forgetAnnouncements(): void {
  announcements.value = [];
}
