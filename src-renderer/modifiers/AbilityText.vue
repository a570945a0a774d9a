<script setup lang="ts">
/** An ability's name, which opens to its text. */
defineProps<{ name: string; owner?: string; text?: string }>();
</script>

<template>
  <details>
    <summary class="rule-name">
      <strong>{{ name }}</strong> <span v-if="owner" class="muted">· {{ owner }}</span> <slot name="remark" />
    </summary>
    <div class="small rule-text">
      <p v-if="text">{{ text }}</p>
      <p v-else class="muted">No text came with it.</p>
      <slot />
    </div>
  </details>
</template>

<style scoped>
summary {
  overflow-wrap: anywhere;
}
.rule-text {
  margin: 2px 0 8px 14px;
}
</style>
