import { useEventListener } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { setLanguage } from '@renderer/i18n';
import { motionScale, speed } from '@renderer/ui/motion';
import { loudness } from '@renderer/ui/sound';
import { isDark, theme } from '@renderer/ui/theme';
import { zoomOf } from '@renderer/ui/zoom';
import type { Settings } from '@shared/contract/settings';

const TEXT_SCALES: Record<Settings['textSize'], number> = { normal: 1, large: 1.12, larger: 1.25 };

/** Keeps the theme, motion, sound, text size and language in step with the settings. */
export function followSettings(settings: () => Settings): void {
  const root = document.documentElement;

  watchEffect(() => {
    theme.value = settings().theme;
    speed.value = settings().speed;
    loudness.value = settings().muted ? 0 : settings().volume;
    root.dataset.theme = isDark.value ? 'dark' : 'light';
    root.style.setProperty('--motion', String(motionScale.value));
    root.style.setProperty('--text-scale', String(TEXT_SCALES[settings().textSize]));
  });
  watch(() => settings().language, setLanguage);

  const followZoom = (): void => root.style.setProperty('--zoom', String(zoomOf(window)));
  useEventListener('resize', followZoom);
  followZoom();
}
