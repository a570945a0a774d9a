<script setup lang="ts">
/** An ability's name, which opens to its text. */
defineProps<{ name: string; owner?: string; text?: string }>();
</script>

<template>
  <details>
    <summary>
      <strong>{{ name }}</strong> <span v-if="owner" class="muted">· {{ owner }}</span> <slot name="remark" />
    </summary>
    <div class="small reading">
      <p v-if="text">{{ text }}</p>
      <p v-else class="muted">No text came with it.</p>
      <slot />
    </div>
  </details>
</template>

<style scoped>
summary {
  padding: 3px 0;
  cursor: pointer;
  overflow-wrap: anywhere;
}
.reading {
  margin: 2px 0 8px 14px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--inset);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
