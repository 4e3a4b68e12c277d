import type { BrowserContext, ElectronApplication, Page } from '@playwright/test';

export interface LaunchOptions {
  /** Without it, a spec's page cannot play music. */
  readonly music?: boolean;
  /** `null` leaves the page the size of its window. */
  readonly viewport?: { readonly width: number; readonly height: number } | null;
  readonly colorScheme?: 'dark' | 'light';
  readonly reducedMotion?: 'reduce' | 'no-preference';
  readonly forcedColors?: 'active' | 'none';
  /** The system's language, as `es-ES`. */
  readonly locale?: string;
  readonly hasTouch?: boolean;
  /** Under Electron, paints fewer pixels for the same layout, which matters without a graphics card. */
  readonly pixelScale?: number;
  /** Under Electron, emulates only what is asked for here, and paints every pixel. */
  readonly native?: boolean;
  /** Another Electron app than Trilane, to compare it with. */
  readonly entry?: string;
  /** More arguments and variables for Electron. */
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** Runs before the app's first script, to add listeners and init scripts. */
  readonly beforeLoad?: (context: BrowserContext) => Promise<void> | void;
}

export interface RunningApp {
  readonly page: Page;
  /** Absent under the browser host. */
  readonly electron?: ElectronApplication;
  /** Settles when the host's process has ended. */
  readonly ended: Promise<unknown>;
  /** Runs `trigger`, which must start a download, and saves that download at `path`. Gives its proposed name. */
  download(trigger: () => Promise<unknown>, path: string): Promise<string>;
  close(): Promise<void>;
  /** SIGKILL. The page stays open under the browser host, until `close`. */
  kill(): Promise<void>;
}

export const EMULATED = {
  viewport: { width: 1280, height: 800 },
  colorScheme: 'dark',
  reducedMotion: 'no-preference',
  locale: 'en-US',
} as const;
