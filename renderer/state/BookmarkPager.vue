<script setup lang="ts">
import UiPager from '@renderer/ui/UiPager.vue';

defineProps<{
  /** A store made by `useBookmark`. */
  place: { readonly page: number; readonly turnTo: (before: number) => void; readonly turnBack: () => void };
  /** The cursor of the next page. */
  next: number | null;
  loading: boolean;
}>();
</script>

<template>
  <UiPager
    v-if="place.page > 1 || next || loading"
    :page="place.page"
    :has-next="next !== null"
    @previous="place.turnBack()"
    @next="next && !loading && place.turnTo(next)"
  />
</template>
