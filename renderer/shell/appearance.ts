import { useEventListener } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { setLanguage } from '@renderer/i18n';
import { motionScale, speed } from '@renderer/ui/motion';
import { loudness } from '@renderer/ui/sound';
import { isDark, theme } from '@renderer/ui/theme';
import { zoomOf } from '@renderer/ui/zoom';
import type { Settings } from '@shared/contract/settings';

/** Keeps the theme, motion, sound, text size and language in step with the settings. */
export function followSettings(settings: () => Settings): void {
  const root = document.documentElement;

  watchEffect(() => {
    theme.value = settings().theme;
    speed.value = settings().speed;
    loudness.value = settings().muted ? 0 : settings().volume;
    root.dataset.theme = isDark.value ? 'dark' : 'light';
    root.dataset.textSize = settings().textSize;
    root.style.setProperty('--motion', String(motionScale.value));
  });
  watch(() => settings().language, setLanguage);

  const followZoom = (): void => root.style.setProperty('--zoom', String(zoomOf(window)));
  useEventListener('resize', followZoom);
  followZoom();
}
