<script setup lang="ts">
import type { Component } from 'vue';
import IconLook from '~icons/game-icons/candle-holder';
import IconPlay from '~icons/game-icons/hourglass';
import IconSound from '~icons/game-icons/lyre';
import IconSystem from '~icons/lucide/monitor';
import IconDark from '~icons/lucide/moon';
import IconLight from '~icons/lucide/sun';
import SettingsPreview from '@renderer/games/battle/campaign/previews/SettingsPreview.vue';
import { t } from '@renderer/i18n';
import { formatName } from '@renderer/i18n/format';
import { useAppStore } from '@renderer/state/app';
import { motionIsReduced } from '@renderer/ui/motion';
import type { Option } from '@renderer/ui/option';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';
import UiSegmented from '@renderer/ui/UiSegmented.vue';
import UiSwitch from '@renderer/ui/UiSwitch.vue';
import { SPEEDS, TEXT_SIZES, THEMES } from '@shared/contract/settings';
import { LANGUAGE_NAMES, LANGUAGES } from '@shared/locales';
import SettingsLinks from './SettingsLinks.vue';
import { useSetting } from './use-setting';
import VolumeSlider from './VolumeSlider.vue';

const THEME_ICONS = { system: IconSystem, dark: IconDark, light: IconLight };

const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

const app = useAppStore();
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
</script>

<template>
  <ScreenFrame
    :title="t('settings.title')"
    :subtitle="t('settings.subtitle', { name: formatName(app.profile?.name ?? '') })"
  >
    <div class="settings">
      <UiPanel class="look" :title="t('settings.look')" :icon="IconLook">
        <div class="controls">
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
        <div class="controls">
          <VolumeSlider />
          <UiSwitch v-model="muted" :label="t('settings.mute')" />
          <p class="text-muted text-sm">{{ t('settings.mutingKey') }}</p>
        </div>
      </UiPanel>
      <SettingsPreview class="preview" :replay-key="speed" />
      <SettingsLinks class="links" />
    </div>
  </ScreenFrame>
</template>

<style scoped>
.settings {
  display: grid;
  flex: 1;
  grid-template:
    'look look preview' auto
    '. . preview' auto
    'links links links' min-content / 1.25fr 1fr 1.2fr;
  gap: var(--space-4);
  max-height: 50rem;
}

.look {
  grid-area: look;
}

.preview {
  grid-area: preview;
}

.links {
  grid-area: links;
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

.look .controls {
  grid-template-columns: 1fr 1fr;
  align-items: end;
}
</style>
