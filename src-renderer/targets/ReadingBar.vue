<script setup lang="ts">
import PreferenceBar from '../forms/PreferenceBar.vue';
import { useArmies } from './armies';

const armies = useArmies();
</script>

<template>
  <PreferenceBar
    :model-value="armies.attack.switches"
    :sections="armies.sections"
    @update:model-value="armies.attack = { ...armies.attack, switches: $event }"
  />
</template>
