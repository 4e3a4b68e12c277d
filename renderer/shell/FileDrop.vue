<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { defineAsyncComponent, ref } from 'vue';
import { useRoute } from 'vue-router';
import IconUnpack from '~icons/game-icons/open-chest';
import { t } from '@renderer/i18n';
import { useAppStore } from '@renderer/state';
import { useTransferStore } from '@renderer/state/transfer';
import { toast, toastRefusal } from '@renderer/ui/toasts';

const ImportDialog = defineAsyncComponent(() => import('@renderer/screens/data/ImportDialog.vue'));

const app = useAppStore();
const transfer = useTransferStore();
const route = useRoute();
/** The element that a file is over. The next one is entered before the last is left. */
const hovered = ref<EventTarget | null>(null);
const showsImport = ref(false);

/** Left to itself, a browser would put the file in the app's place. */
function claim(event: DragEvent): boolean {
  if (!event.dataTransfer?.types.includes('Files')) return false;
  event.preventDefault();
  event.dataTransfer.dropEffect = 'copy';
  return true;
}

function take([file, ...more]: readonly File[]): void {
  if (!file || more.length > 0) return void toast(t('shell.drop.one'), { tone: 'bad' });
  if (!app.player) return void toast(t('shell.drop.noData'), { tone: 'bad' });
  if (transfer.progress) return toastRefusal({ code: 'busy' });
  // That screen shows an import by itself.
  showsImport.value = route.path !== '/data';
  void transfer.importFile(file);
}

useEventListener('dragenter', (event) => claim(event) && (hovered.value = event.target));
useEventListener('dragover', claim);
useEventListener('dragleave', ({ target, relatedTarget }) => {
  if (!relatedTarget && target === hovered.value) hovered.value = null;
});
useEventListener('drop', (event) => {
  hovered.value = null;
  if (claim(event)) take([...event.dataTransfer!.files]);
});
</script>

<template>
  <div v-if="hovered" class="veil grid place-items-center" data-testid="drop-veil" aria-hidden="true">
    <div class="invitation felt rimmed text-center text-heading pointer-events-none">
      <IconUnpack />
      <p>{{ t('shell.drop.invitation') }}</p>
    </div>
  </div>
  <ImportDialog v-if="showsImport" @close="showsImport = false" />
</template>

<style scoped>
.veil {
  position: fixed;
  z-index: 150;
  inset: 0;
  background: var(--scrim);
  /* An open dialog switches the pointer off for the page. This element stays, whatever changes under it. */
  pointer-events: auto;
  animation: fade-in var(--quick);
}

.invitation {
  display: grid;
  justify-items: center;
  gap: var(--space-4);
  width: 34rem;
  padding: var(--space-6);
  font: 700 var(--text-xl) var(--font-display);
}

.invitation svg {
  color: var(--brass-light);
  font-size: 6rem;
}
</style>
