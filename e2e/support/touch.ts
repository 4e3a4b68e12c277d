import type { Locator, Page } from '@playwright/test';

export async function centreOf(locator: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Playwright's own tap needs a browser context made for touch, which an Electron window is not. */
export async function tap(target: Locator): Promise<void> {
  const page = target.page();
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await centreOf(target)] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** A press that slides this far to the right before it is let go. */
export async function slip(target: Locator, pointer: 'mouse' | 'pen' | 'touch', pixels: number): Promise<void> {
  const page = target.page();
  const screen = await page.context().newCDPSession(page);
  const from = await centreOf(target);
  const to = { x: from.x + pixels, y: from.y };
  if (pointer === 'touch') {
    // Dated a second apart, because Chromium takes a quicker stroke for a fling and uses the next tap to stop it.
    const began = Date.now() / 1000 - 2;
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from], timestamp: began });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to], timestamp: began + 1 });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: began + 2 });
    return;
  }
  const held = { pointerType: pointer, button: 'left', buttons: 1, clickCount: 1 } as const;
  await screen.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...held, ...from });
  await screen.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...held, ...to });
  await screen.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...held, ...to, buttons: 0 });
}

export async function dragByMouse(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

export async function dragByFinger(page: Page, from: Locator, to: Locator): Promise<void> {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  const screen = await page.context().newCDPSession(page);
  // Dated a second apart, because Chromium takes a quicker stroke for a fling and uses the next tap to stop it.
  const began = Date.now() / 1000 - 3;
  const stroke = [
    ['touchStart', [start]],
    ['touchMove', [{ x: end.x, y: start.y - 40 }]],
    ['touchMove', [end]],
    ['touchEnd', []],
  ] as const;
  for (const [second, [type, points]] of stroke.entries()) {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [...points], timestamp: began + second });
  }
}
