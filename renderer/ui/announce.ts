import { shallowRef } from 'vue';

export interface Announcement {
  readonly id: number;
  readonly text: string;
  readonly isGuidance: boolean;
}

const KEPT = 100;
let lastId = 0;

export const announcements = shallowRef<readonly Announcement[]>([]);

function say(text: string, isGuidance: boolean): void {
  announcements.value = [...announcements.value.slice(1 - KEPT), { id: ++lastId, text, isGuidance }];
}

/** Tells a screen reader what has happened. */
export function announce(text: string): void {
  say(text, false);
}

/** Tells it what others see at a glance: whose turn it is, what can be done, and why a key did nothing. */
export function guide(text: string): void {
  say(text, true);
}

/** Old lines would otherwise be found again by a screen reader that browses the next screen. */
export function forgetAnnouncements(): void {
  announcements.value = [];
}
