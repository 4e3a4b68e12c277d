import './ui/styles/index.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import { i18n, setLanguage } from './i18n';
import { endingPath } from './play/places';
import App from './shell/App.vue';
import { followSettings } from './shell/appearance';
import { reportErrors } from './shell/errors';
import { prefetchScreens } from './shell/prefetch';
import { firstScreenReady, router } from './shell/router';
import { useAppStore } from './state/app';

async function start(): Promise<void> {
  const app = createApp(App).use(createPinia()).use(i18n).use(router);
  reportErrors(app);

  const store = useAppStore();
  followSettings(() => store.settings);
  // Most players keep the system's language, so it loads while the settings are on their way.
  await Promise.all([store.refresh(), setLanguage('system'), firstScreenReady()]);
  await setLanguage(store.settings.language);
  const [unseen] = store.unseenEndings;
  if (unseen && router.currentRoute.value.path === '/') await router.replace(endingPath(unseen));
  app.mount('#app');
  // A browser would remember a fetch that failed while its host was away.
  if (window.trilane) await prefetchScreens();
}

void start();
