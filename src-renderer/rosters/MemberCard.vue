<script setup lang="ts">
/** The card of an operative or a unit. */
defineProps<{ name: string }>();
const emit = defineEmits<{ edit: [] }>();
</script>

<template>
  <section class="card" :aria-label="name">
    <div class="row">
      <h2 class="grow"><slot name="title" /></h2>
      <slot name="stats" />
      <button :aria-label="`Edit ${name}`" @click="emit('edit')">Edit</button>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.card {
  gap: 4px;
  padding-block: 10px 6px;
}
h2 {
  overflow-wrap: anywhere;
}
</style>
