<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { onSought } from '../search/sought';

/** The card of an operative or a unit. */
const props = defineProps<{ name: string }>();
const emit = defineEmits<{ edit: [] }>();

const card = useTemplateRef('card');
onSought('member', (name) => {
  if (name !== props.name || !card.value) return false;
  card.value.scrollIntoView({ block: 'center' });
  card.value.focus();
  return true;
});
</script>

<template>
  <section ref="card" class="card" tabindex="-1" :aria-label="name">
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
