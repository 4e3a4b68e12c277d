export const CALL_CHANNEL = 'trilane:call';
export const EVENT_CHANNEL = 'trilane:event';

/** The installer's `appId`. Without it Windows gives the window a taskbar button apart from its pinned shortcut. */
export const APP_USER_MODEL_ID = 'app.trilane.desktop';

/** The page's `--bg` in each theme. */
export const BACKGROUNDS = { dark: '#0b1222', light: '#e6d3ab' } as const;
