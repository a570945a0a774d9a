<script setup lang="ts">
import type { History } from './history';

defineProps<{ history: History<unknown> }>();
</script>

<template>
  <button v-if="history.canGoBack" title="To the inputs that these took the place of" @click="history.back()">
    Back
  </button>
  <button v-if="history.canGoForward" title="To the inputs that Back left" @click="history.forward()">Forward</button>
</template>
