<script setup lang="ts">
import IconGriffin from '~icons/game-icons/griffin-symbol';
import { t } from '@renderer/i18n';
</script>

<template>
  <header class="title-logo">
    <IconGriffin class="supporter" aria-hidden="true" />
    <div>
      <h1 tabindex="-1">Trilane</h1>
      <p class="flavour">{{ t('menu.tagline') }}</p>
    </div>
    <IconGriffin class="supporter" aria-hidden="true" />
  </header>
</template>

<style scoped>
.title-logo {
  display: flex;
  align-items: center;
  align-self: start;
  justify-content: center;
  gap: var(--space-4);
  text-align: center;
  animation: fade-in var(--slow);
}

h1 {
  background: var(--title-fill) text;
  font-size: 5.6rem;
  font-weight: 800;
  line-height: 1.05;
  letter-spacing: 0.05em;
  filter: drop-shadow(0 0.12rem 0 var(--title-edge)) drop-shadow(0 0.3rem 0.8rem var(--vignette));
  -webkit-text-fill-color: transparent;
}

p {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  color: var(--text-muted);
  font-size: 1.3rem;
  line-height: 1.2;
}

p::before,
p::after {
  content: '';
  flex: 1;
  height: var(--hairline);
  background: linear-gradient(90deg, transparent, var(--accent));
}

p::after,
.supporter:first-child {
  scale: -1 1;
}

.supporter {
  width: 4.6rem;
  height: 4.6rem;
  color: var(--line-strong);
}

@media (forced-colors: active) {
  h1 {
    filter: none;
    -webkit-text-fill-color: currentColor;
  }
}
</style>
