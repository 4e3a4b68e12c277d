<script setup lang="ts">
import { computed, type Component, type WritableComputedRef } from 'vue';
import IconLook from '~icons/game-icons/candle-holder';
import IconProfiles from '~icons/game-icons/duality-mask';
import IconPlay from '~icons/game-icons/hourglass';
import IconData from '~icons/game-icons/locked-chest';
import IconSound from '~icons/game-icons/lyre';
import IconAbout from '~icons/game-icons/wax-seal';
import IconSystem from '~icons/lucide/monitor';
import IconDark from '~icons/lucide/moon';
import IconLight from '~icons/lucide/sun';
import SettingsPreview from '@renderer/games/battle/campaign/previews/SettingsPreview.vue';
import { formatName, t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { motionIsReduced } from '@renderer/ui/motion';
import type { Option } from '@renderer/ui/option';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import { playSound } from '@renderer/ui/sound';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSwitch from '@renderer/ui/UiSwitch.vue';
import { SPEEDS, TEXT_SIZES, THEMES, type Settings } from '@shared/contract/settings';
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/locales';
import VolumeSlider from './VolumeSlider.vue';

const THEME_ICONS = { system: IconSystem, dark: IconDark, light: IconLight };

const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

const app = useAppStore();

/** One setting as a model that saves itself. */
function useSetting<Name extends keyof Settings>(name: Name): WritableComputedRef<Settings[Name]> {
  return computed({
    get: () => app.settings[name],
    set: (value) => void app.updateSettings({ [name]: value }),
  });
}

const theme = useSetting('theme');
const textSize = useSetting('textSize');
const language = useSetting('language');
const speed = useSetting('speed');
const muted = useSetting('muted');

function optionsOf<Value extends string>(
  group: string,
  values: readonly Value[],
  icons?: Record<Value, Component>,
): Option<Value>[] {
  return values.map((value) => ({ value, label: t(`settings.${group}.${value}`), icon: icons?.[value] }));
}

/** By path. */
const LINKS = { profiles: IconProfiles, data: IconData, about: IconAbout };

async function saveLevel(name: 'volume' | 'music', level: number): Promise<void> {
  // Turning one off must not turn the other on.
  await app.updateSettings({ [name]: level, ...(level > 0 && { muted: false }) });
  if (name === 'volume') playSound('score');
}
</script>

<template>
  <ScreenFrame
    :title="t('settings.title')"
    :subtitle="t('settings.subtitle', { name: formatName(app.profile?.name ?? '') })"
  >
    <div class="settings grid flex-1 gap-4">
      <UiPanel class="look" :title="t('settings.look')" :icon="IconLook">
        <div class="controls items-end">
          <UiSegmented
            v-model="theme"
            :label="t('settings.theme')"
            :options="optionsOf('themes', THEMES, THEME_ICONS)"
          />
          <UiSegmented
            v-model="textSize"
            :label="t('settings.textSize')"
            :options="optionsOf('textSizes', TEXT_SIZES)"
          />
          <UiSegmented
            v-model="language"
            :label="t('settings.language')"
            :options="[...optionsOf('languages', ['system']), ...LANGUAGE_OPTIONS]"
          />
          <p class="text-muted text-sm">{{ t('settings.translated') }}</p>
        </div>
      </UiPanel>
      <UiPanel :title="t('settings.play')" :icon="IconPlay">
        <div class="controls">
          <UiSegmented v-model="speed" :label="t('settings.speed')" :options="optionsOf('speeds', SPEEDS)" />
          <p class="text-muted text-sm">{{ t(motionIsReduced ? 'settings.reducedMotion' : 'settings.skipping') }}</p>
        </div>
      </UiPanel>
      <UiPanel :title="t('settings.sound')" :icon="IconSound">
        <div class="controls sound">
          <VolumeSlider :label="t('sound.effects')" :saved="app.settings.volume" @save="saveLevel('volume', $event)" />
          <VolumeSlider :label="t('sound.music')" :saved="app.settings.music" @save="saveLevel('music', $event)" />
          <UiSwitch v-model="muted" :label="t('settings.mute')" />
          <p class="text-muted text-sm">{{ t('settings.mutingKey') }}</p>
        </div>
      </UiPanel>
      <SettingsPreview class="preview" :replay-key="speed" />
      <nav class="links grid grid-cols-3 col-span-full gap-4" :aria-label="t('menu.more')">
        <UiButton v-for="(icon, name) in LINKS" :key="name" :icon="icon" :to="`/${name}`">
          <strong class="block text-heading">{{ t(`settings.links.${name}.name`) }}</strong>
          <span class="muted">{{ t(`settings.links.${name}.text`) }}</span>
        </UiButton>
      </nav>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.settings {
  grid-template: auto auto min-content / 1.25fr 1fr 1.2fr;
  max-height: 50rem;
}

.look {
  grid-column: span 2;
}

.preview {
  grid-area: 1 / 3 / 3;
}

.ui-panel {
  display: grid;
  grid-template-rows: auto 1fr;
  padding: var(--space-5);
}

.controls {
  display: grid;
  align-content: space-evenly;
  gap: var(--space-5);
}

.controls.sound {
  gap: var(--space-2);
}

.look .controls {
  grid-template-columns: 1fr 1fr;
}

.links .ui-button {
  justify-content: start;
  gap: var(--space-4);
  padding: var(--space-4) var(--space-5);
  border-radius: var(--radius-lg);
  font: var(--text-sm) / 1.4 var(--font-body);
  letter-spacing: 0;
  white-space: normal;
}

.links :deep(svg) {
  width: 3rem;
  height: 3rem;
  color: var(--accent);
}

strong {
  font: 700 var(--text-lg) var(--font-display);
}
</style>
