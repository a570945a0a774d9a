<script setup lang="ts">
import { ref } from 'vue';
import ReviewDialog from './ReviewDialog.vue';

/** The key of the roster to start with. */
defineProps<{ team?: string }>();
const open = ref(false);
</script>

<template>
  <button @click="open = true">{{ team ? 'Review this team…' : 'Review a team…' }}</button>
  <ReviewDialog v-if="open" :team="team" @close="open = false" />
</template>
