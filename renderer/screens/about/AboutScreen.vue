<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { defineAsyncComponent, ref } from 'vue';
import IconCredits from '~icons/game-icons/quill-ink';
import IconFolder from '~icons/lucide/folder-open';
import IconLicences from '~icons/lucide/scale';
import IconLog from '~icons/lucide/scroll-text';
import { formatList, t } from '@renderer/i18n';
import { attempt, useAppStore } from '@renderer/state';
import iconUrl from '@renderer/ui/art/icon.svg';
import ScreenFrame from '@renderer/ui/ScreenFrame.vue';
import UiButton from '@renderer/ui/UiButton.vue';
import UiPanel from '@renderer/ui/UiPanel.vue';

const LicencesDialog = defineAsyncComponent(() => import('./LicencesDialog.vue'));
/** Those whose folders in the game-icons repository hold an icon that Trilane shows. */
const EMBLEM_ARTISTS = [
  'Lorc',
  'Delapouite',
  'Skoll',
  'Faithtoken',
  'Caro Asercion',
  'Quoting',
  'Sbed',
  'Carl Olsen',
  'Aussiesim',
];
const CREDITS = [
  ...['emblems', 'icons', 'fonts', 'sound', 'music', 'spanish'].map((name) => `about.credits.${name}`),
  'yahtzee.trademark',
];

const app = useAppStore();
const about = computedAsync(() => attempt('app.about', {}).then((reply) => reply.ok && reply.value), false);
const showsLicences = ref(false);
</script>

<template>
  <ScreenFrame :title="t('about.title')" back="/settings">
    <div class="about grid flex-1 gap-5">
      <section class="plaque felt rimmed grid justify-items-center content-center">
        <img :src="iconUrl" alt="" draggable="false" />
        <h2>Trilane</h2>
        <p class="number">
          {{ t('about.version', { version: app.status?.version })
          }}<template v-if="about">
            · {{ about.electronVersion ? `Electron ${about.electronVersion}` : t('about.inBrowser') }}</template
          >
        </p>
        <p class="flavour text-lg leading-tight">{{ t('about.offline') }}</p>
        <dl>
          <dt class="eyebrow">{{ t('about.dataFolder') }}</dt>
          <dd>
            <code>{{ app.status?.dataDir }}</code>
          </dd>
          <template v-if="about && !about.electronVersion">
            <dt class="eyebrow">{{ t('about.log') }}</dt>
            <dd>
              <code>{{ about.logFile }}</code>
            </dd>
          </template>
        </dl>
        <div v-if="app.status?.host === 'electron'" class="flex flex-wrap justify-center gap-2 mt-2">
          <UiButton size="sm" :icon="IconFolder" @click="attempt('app.open', { place: 'data-folder' })">{{
            t('about.openFolder')
          }}</UiButton>
          <UiButton size="sm" :icon="IconLog" @click="attempt('app.open', { place: 'log' })">{{
            t('about.openLog')
          }}</UiButton>
        </div>
      </section>
      <UiPanel :title="t('about.creditsTitle')" :icon="IconCredits">
        <template #actions>
          <UiButton size="sm" :icon="IconLicences" @click="showsLicences = true">{{ t('about.licences') }}</UiButton>
        </template>
        <dl class="credits">
          <div v-for="credit in CREDITS" :key="credit" class="grid items-baseline rule-above">
            <dt class="eyebrow">{{ t(`${credit}.name`) }}</dt>
            <dd>{{ t(`${credit}.text`, { artists: formatList(EMBLEM_ARTISTS) }) }}</dd>
          </div>
        </dl>
      </UiPanel>
    </div>
    <LicencesDialog v-if="showsLicences" @close="showsLicences = false" />
  </ScreenFrame>
</template>

<style scoped>
.about {
  grid-template-columns: 28rem 1fr;
  max-height: 50rem;
}

.plaque {
  gap: var(--space-2);
  padding: var(--space-5);
  text-align: center;
}

img {
  width: 13rem;
  filter: drop-shadow(var(--shadow));
}

.plaque h2 {
  font-size: var(--text-3xl);
}

.plaque .flavour {
  margin: var(--space-3) 0;
}

.credits > div {
  grid-template-columns: 8em 1fr;
  /* Larger text takes its room from the gaps. */
  padding: calc(var(--space-4) - (var(--text-scale) - 1) * 3rem) 0;
  user-select: text;
}
</style>
