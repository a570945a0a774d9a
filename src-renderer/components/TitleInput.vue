<script setup lang="ts">
const props = defineProps<{ label: string; name: string }>();
const emit = defineEmits<{ rename: [name: string] }>();

function onChange(event: Event): void {
  const input = event.target as HTMLInputElement;
  if (input.value.trim()) emit('rename', input.value.trim());
  // What was typed shows once it is the name, which it may never be.
  input.value = props.name;
}
</script>

<template>
  <h1 class="grow" :style="{ '--letters': name.length }">
    <span class="unseen">{{ name }}</span>
    <!-- Memoised, so that a progress update does not wipe out what is being typed. -->
    <input
      v-memo="[name]"
      type="text"
      maxlength="200"
      :aria-label="label"
      title="Click to rename"
      :value="name"
      spellcheck="false"
      @change="onChange"
    />
  </h1>
</template>

<style scoped>
h1 {
  /* The buttons beside it wrap before the name is cut. */
  min-width: clamp(240px, var(--letters) * 0.9ch, 100%);
}
h1 input[type='text'] {
  width: 100%;
  margin-left: -8px;
  border-color: transparent;
  background: none;
  text-overflow: ellipsis;
}
h1 input[type='text']:hover {
  border-color: var(--edge);
}
</style>
