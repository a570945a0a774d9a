<script setup lang="ts">
import { ref } from 'vue';

defineProps<{ label: string }>();
const items = defineModel<string[]>();
/** Half-typed text, which must not be tidied away under the cursor. */
const typing = ref<string>();

function onType(event: Event): void {
  typing.value = (event.target as HTMLInputElement).value;
  const typed = typing.value
    .split(/[,/]/)
    .map((item) => item.trim())
    .filter(Boolean);
  items.value = typed.length ? typed : undefined;
}
</script>

<template>
  <input
    type="text"
    :aria-label="label"
    title="Put commas between them"
    spellcheck="false"
    :value="typing ?? items?.join(', ')"
    @input="onType"
    @blur="typing = undefined"
  />
</template>

<style scoped>
input {
  flex: 1 1 90px;
  width: 90px;
}
</style>
