<script setup lang="ts">
import { computed } from 'vue';
import { range } from '@shared/base/lists';
import type { DisplayOptions } from '@shared/publish/display-options';

defineProps<{ names: string[] }>();
const look = defineModel<DisplayOptions>({ required: true });
const without = computed(() => look.value.without ?? []);
const leaveOut = (rows: number[]): void => void (look.value = { ...look.value, without: rows });
</script>

<template>
  <details v-if="names.length > 1">
    <summary>Pick single rows ({{ names.length - without.length }} of {{ names.length }})</summary>
    <div class="row">
      <button class="quiet" @click="leaveOut([])">All rows</button>
      <button class="quiet" @click="leaveOut(range(0, names.length - 1))">No rows</button>
    </div>
    <div v-for="(name, row) in names" :key="row">
      <label class="check"
        ><input
          type="checkbox"
          :checked="!without.includes(row)"
          @change="leaveOut(without.includes(row) ? without.filter((other) => other !== row) : [...without, row])"
        />{{ name }}</label
      >
    </div>
  </details>
</template>
