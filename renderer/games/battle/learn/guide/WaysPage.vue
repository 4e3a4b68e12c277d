<script setup lang="ts">
import { t } from '@renderer/i18n';

const WAYS = ['stakes', 'house', 'practice', 'daily', 'duo', 'gauntlet'];
</script>

<template>
  <div class="grid grid-cols-2 gap-4">
    <section v-for="way in WAYS" :key="way" class="p-3 outlined rounded sunken">
      <h2 class="text-xl">{{ t(`battle.help.ways.${way}.title`) }}</h2>
      <p>{{ t(`battle.help.ways.${way}.text`) }}</p>
    </section>
  </div>
</template>
