<script setup lang="ts">
import PairingForm from './PairingForm.vue';
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="Inputs">
      <slot />
      <PairingForm :most="8" />
    </section>
  </div>
</template>
