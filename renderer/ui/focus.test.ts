import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { focusLater } from './focus';

/** A double for an element, in a double for the document. */
const element = (name) => ({
  name,
  matches: (selector) => selector === name,
  focus() {
    document.activeElement = this;
    document.dispatchEvent(new Event('focusin'));
  },
});

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', Object.assign(new EventTarget(), { activeElement: element('body') }));
});
afterEach(() => vi.useRealTimers());

test('a focus that is nowhere is placed', () => {
  focusLater(() => element('heading'));
  vi.runAllTimers();
  expect(document.activeElement.name).toBe('heading');
});

test('a request is void once the focus has been elsewhere, even if that has gone too', () => {
  focusLater(() => element('heading'));
  element('card').focus();
  document.activeElement = element('body');
  focusLater(() => element('stand-in'));
  vi.runAllTimers();
  expect(document.activeElement.name).toBe('stand-in');
});
