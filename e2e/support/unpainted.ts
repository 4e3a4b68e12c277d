import type { BrowserContext, Page } from '@playwright/test';

export const IS_WATCHED = Boolean(process.env.TRILANE_WATCH);

/** Chromium paints nothing so faint, yet lays it out, gives it the pointer and takes it as shown. No spec looks at pixels. */
export async function leaveUnpainted(context: BrowserContext): Promise<void> {
  if (IS_WATCHED) return;
  await context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('html:not([data-painted]) { opacity: 0.0001 }');
    document.adoptedStyleSheets.push(sheet);
  });
}

export async function photograph(page: Page, path: string): Promise<void> {
  // A page that hangs would never answer, so only the picture is waited for.
  page.evaluate(() => document.documentElement.toggleAttribute('data-painted', true)).catch(() => {});
  await page.screenshot({ path, timeout: 5000 });
}
