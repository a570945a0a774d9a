<script setup lang="ts">
import ChoiceBar from '../components/ChoiceBar.vue';

const action = defineModel<'shoot' | 'fight'>({ required: true });
</script>

<template>
  <ChoiceBar
    v-model="action"
    label="Action"
    :options="['shoot', 'fight']"
    :names="{ shoot: 'Shoot', fight: 'Fight' }"
  />
</template>
