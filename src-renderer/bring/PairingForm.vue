<script setup lang="ts">
import { computed } from 'vue';
import SelectField from '../components/SelectField.vue';
import { usePairing } from './pairing';

/** With `most` above 1, more opponents can be added, as for a tournament. */
const { most = 1 } = defineProps<{ most?: number }>();
const pairing = usePairing();
const options = computed(() => pairing.teams.map(({ key, roster }) => [key, roster.name] as const));
const held = computed(() => pairing.opponents.map(({ key }) => key));
const spare = computed(() => pairing.teams.find(({ key }) => ![pairing.team.key, ...held.value].includes(key)));
</script>

<template>
  <SelectField
    :model-value="pairing.team.key"
    label="My team"
    :options="options"
    @update:model-value="pairing.keys = { team: $event, opponents: held }"
  />
  <div v-for="(key, i) in held.slice(0, most)" :key="i" class="row fields">
    <SelectField
      class="grow"
      :model-value="key"
      :label="i ? `Opponent ${i + 1}` : 'Opponent'"
      :options="options"
      @update:model-value="pairing.keys.opponents = held.with(i, $event)"
    />
    <button
      v-if="most > 1 && held.length > 1"
      :aria-label="`Remove ${pairing.opponents[i].roster.name}`"
      @click="pairing.keys.opponents = held.toSpliced(i, 1)"
    >
      Remove
    </button>
  </div>
  <div v-if="held.length < most && spare">
    <button @click="pairing.keys.opponents = [...held, spare.key]">Add an opponent</button>
  </div>
</template>
