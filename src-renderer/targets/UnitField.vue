<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import { BLANK_ARMY } from '@shared/games/warhammer-40k/roster/army';
import SelectField from '../components/SelectField.vue';
import { useUnit } from './unit';

const DatasheetChooser = defineAsyncComponent(() => import('../library/DatasheetChooser.vue'));
const unit = useUnit();
const choosing = ref(false);
</script>

<template>
  <div class="row fields">
    <SelectField
      class="grow"
      :model-value="unit.source.key"
      label="Army"
      :options="unit.sources.map(({ key, army }) => [key, army.name] as const)"
      @update:model-value="unit.kept = { army: $event, unit: '' }"
    />
    <button @click="choosing = true">Library…</button>
  </div>
  <SelectField
    :model-value="unit.chosen.unit"
    label="Unit"
    :options="unit.names.map((name) => [name, name] as const)"
    @update:model-value="unit.kept = { army: unit.source.key, unit: $event }"
  />
  <DatasheetChooser v-if="choosing" v-slot="{ joined }" :army="BLANK_ARMY" :start="{}" @close="choosing = false">
    <button class="primary" :disabled="!joined" @click="(unit.take(joined!), (choosing = false))">Use this unit</button>
  </DatasheetChooser>
</template>
