import { useEventListener } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { setLanguage } from '@renderer/i18n';
import { motionScale, speed } from '@renderer/ui/motion';
import { followVolumes } from '@renderer/ui/sound';
import { cardBack, isDark, theme } from '@renderer/ui/theme';
import type { Settings } from '@shared/contract/settings';

/** Keeps the theme, motion, sound, text size and language in step with the settings. */
export function followSettings(settings: () => Settings): void {
  const root = document.documentElement;

  watchEffect(() => {
    theme.value = settings().theme;
    cardBack.value = settings().cardBack;
    speed.value = settings().speed;
    root.dataset.theme = isDark.value ? 'dark' : 'light';
    root.dataset.textSize = settings().textSize;
    root.style.setProperty('--motion', String(motionScale.value));
  });
  followVolumes(settings);
  watch(() => settings().language, setLanguage);

  const followZoom = (): void => root.style.setProperty('--zoom', String(zoomOf(window)));
  useEventListener('resize', followZoom);
  followZoom();
}

type Metrics = Pick<Window, 'innerWidth' | 'innerHeight' | 'outerWidth' | 'outerHeight' | 'devicePixelRatio'>;

/** Window borders make the two widths differ a little at any zoom. */
const SMALLEST_ZOOM = 1.07;

/**
 * How far the page is zoomed in. No API says, but the outer size ignores zoom while the inner one shrinks with it.
 * A toolbar or a docked panel shrinks one side only, and the pixel ratio is never below the zoom.
 */
export function zoomOf({ innerWidth, innerHeight, outerWidth, outerHeight, devicePixelRatio }: Metrics): number {
  const zoom = Math.min(outerWidth / innerWidth, outerHeight / innerHeight, devicePixelRatio);
  return zoom >= SMALLEST_ZOOM ? zoom : 1;
}
