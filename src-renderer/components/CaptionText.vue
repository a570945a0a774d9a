<script setup lang="ts">
import { computed } from 'vue';
import { captionParts } from '@shared/model/caption';

const props = defineProps<{ text: string }>();
const parts = computed(() => captionParts(props.text));
</script>

<template>
  <div class="small muted">
    <details v-if="parts.rest">
      <summary>{{ parts.lead }}</summary>
      {{ parts.rest }}
    </details>
    <p v-else-if="parts.lead">{{ parts.lead }}</p>
    <p v-if="parts.cautions">{{ parts.cautions }}</p>
  </div>
</template>

<style scoped>
summary {
  cursor: pointer;
}
details:not([open]) summary {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
