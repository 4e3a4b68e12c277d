import { expect, type Page } from '@playwright/test';

/**
 * The words that can be seen in the window, top bar and log included. A word has a letter, so numbers and signs are
 * none. Left out are the cards with all that lies on them, the wares and charms on offer, the keys' caps, passing
 * notices, and what is hidden, scrolled out of the log or only for a screen reader.
 */
function wordsOn(page: Page): Promise<string[]> {
  return page.locator('body').evaluate((body) => {
    const LEFT_OUT = '.table-card, .battle-card, .ware, .get .term-plate, kbd, [data-testid=toast], .sr-only';
    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    const words: string[] = [];
    while (texts.nextNode()) {
      const holder = texts.currentNode.parentElement!;
      const log = holder.closest('[data-testid=log]')?.getBoundingClientRect();
      const isScrolledOut = log && holder.getBoundingClientRect().bottom <= log.top + 1;
      if (
        holder.closest(LEFT_OUT) ||
        !holder.checkVisibility({ visibilityProperty: true, opacityProperty: true }) ||
        isScrolledOut
      )
        continue;
      words.push(...(texts.currentNode.textContent!.match(/\S*\p{L}\S*/gu) ?? []));
    }
    return words;
  });
}

export async function expectFewWords(page: Page): Promise<void> {
  const words = await wordsOn(page);
  expect.soft(words.length, words.join(' ')).toBeLessThanOrEqual(60);
}
