<script setup lang="ts">
import { unique } from '@shared/base/lists';

const props = defineProps<{ label: string; help: string; separator: ',' | '\n' }>();
const items = defineModel<string[]>({ required: true });

function onChange(event: Event): void {
  const typed = (event.target as HTMLTextAreaElement).value.split(new RegExp(`[\n${props.separator}]`));
  items.value = unique(typed.map((item) => item.trim()).filter(Boolean));
}
</script>

<template>
  <label class="field">
    <span>{{ label }}: {{ help }}</span>
    <textarea
      v-memo="[items.join()]"
      :aria-label="label"
      :rows="separator === ',' ? 2 : 5"
      :value="items.join(separator === ',' ? ', ' : separator)"
      spellcheck="false"
      @change="onChange"
    />
  </label>
</template>
