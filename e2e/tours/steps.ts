import type { Page } from '@playwright/test';
import { RIVALS } from '@shared/battle/content/rivals';
import type { Session } from '../../electron/testing/session';
import type { Trilane } from '../support/fixture';
import { withDatabase } from '../support/prepare';

/** What tours are written in. The steps work in either language. */

export interface Screen {
  readonly name: string;
  /** Without one, it is reached from the screen before it, whose dialog has been closed. */
  readonly route?: string;
  readonly reach?: (page: Page, trilane: Trilane) => Promise<unknown>;
  /** A selector that is visible once the screen is there. */
  readonly shows: string;
  readonly namesThePlayer?: boolean;
}

/** Screens that share a data folder and a launch. */
export interface Tour {
  readonly name: string;
  readonly prepare: (session: Session) => Promise<readonly Screen[]>;
  /** Runs once the database is closed. */
  readonly spoil?: (dataDir: string) => void;
}

export type Step = NonNullable<Screen['reach']>;

export const WITH_MOST_CARDS = RIVALS.reduce((most, rival) => (rival.deck.length >= most.deck.length ? rival : most));

export const click =
  (selector: string): Step =>
  (page) =>
    page.locator(selector).first().click();
export const button = (key: string): Step => click(`[aria-keyshortcuts="${key}"]:not([aria-disabled])`);
export const inTurn =
  (...steps: Step[]): Step =>
  async (page, trilane) => {
    for (const step of steps) await step(page, trilane);
  };
export const press =
  (key: string): Step =>
  (page) =>
    page.keyboard.press(key);
export const toTheEnd = click('.transport > :last-child');
export const idle: Step = (page) => page.locator('[data-testid=play][data-busy=false]').waitFor();

/** A notice stays for as long as it has the focus. */
export const holdNotice: Step = (page) => page.locator('.toast button').first().focus();

export const at = (route: string, shows: string, name = route): Screen => ({ name, route, shows });
export const then = (name: string, reach: Step, shows: string): Screen => ({ name, reach, shows });
export const dialog = (name: string, reach: Step): Screen => then(`dialog: ${name}`, reach, '[role=dialog]');

/** The tabs after the first of the innermost list of tabs. */
export function tabs(screen: string, names: readonly string[], shows = '[role=tabpanel] *'): Screen[] {
  return names.map((name, index) =>
    then(
      `${screen}: ${name}`,
      (page) =>
        page
          .getByRole('tablist')
          .last()
          .getByRole('tab')
          .nth(index + 1)
          .click(),
      shows,
    ),
  );
}

/** Gives these games an accuracy without the coach, which would think for seconds about each. */
export function passAsReviewed(dataDir: string): void {
  withDatabase(dataDir, (db) =>
    db.run("UPDATE games SET reviewed = 1, accuracy = 0.8 WHERE status = 'finished' AND NOT reviewed"),
  );
}
