<script setup lang="ts">
import { computed } from 'vue';
import { BRING_LIMITS, MIX_RANGES, USUAL_MIX, type Mix, type Situation } from '@shared/games/kill-team/bring/schema';
import type { Field } from '@shared/model/field';
import { same } from '@shared/model/merge';
import ValueInput from '../forms/ValueInput.vue';

const mix = defineModel<Mix>({ required: true });
const isUsual = computed(() => same(mix.value, USUAL_MIX));
const fieldOf = (path: keyof typeof MIX_RANGES, label: string): Field => ({ path, label, spec: MIX_RANGES[path] });

const NUMBERS = [fieldOf('weight', 'Weight'), fieldOf('distance', 'Inches'), fieldOf('targets', 'Under Blast')];
const FLAGS = { cover: 'Cover', moves: 'Moves', canCharge: 'Can charge' } as const;
const SETTINGS = [
  fieldOf('survival', 'Survival, % of the score'),
  fieldOf('activations', 'Activations that attack, a game'),
  fieldOf('conditions', 'A place or token is there, % of the time'),
];

const setSituations = (situations: Situation[]): void => void (mix.value = { ...mix.value, situations });
const change = (at: number, key: string, value: unknown): void =>
  setSituations(mix.value.situations.with(at, { ...mix.value.situations[at], [key]: value }));
</script>

<template>
  <div class="row">
    <h2 class="grow">Situations</h2>
    <button class="quiet" :disabled="isUsual" @click="mix = USUAL_MIX">Reset</button>
  </div>
  <p class="small muted">Where an operative of either side stands when it activates. At 1" it can only fight.</p>
  <table>
    <thead>
      <tr>
        <th v-for="{ label } in NUMBERS" :key="label" scope="col">{{ label }}</th>
        <th v-for="label in FLAGS" :key="label" scope="col">{{ label }}</th>
        <th scope="col"><span class="unseen">Remove</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(situation, at) in mix.situations" :key="at">
        <td v-for="field in NUMBERS" :key="field.path">
          <ValueInput
            v-if="field.path !== 'targets' || situation.distance > 1"
            :field="field"
            :label="`${field.label} in situation ${at + 1}`"
            :value="situation[field.path as keyof Situation] ?? 1"
            @set="change(at, field.path, $event)"
          />
        </td>
        <td v-for="(label, key) in FLAGS" :key="key">
          <input
            v-if="situation.distance > 1"
            type="checkbox"
            :aria-label="`${label} in situation ${at + 1}`"
            :checked="situation[key]"
            @change="change(at, key, !situation[key] || undefined)"
          />
        </td>
        <td>
          <button
            class="quiet"
            :aria-label="`Remove situation ${at + 1}`"
            :disabled="mix.situations.length === 1"
            @click="setSituations(mix.situations.toSpliced(at, 1))"
          >
            ×
          </button>
        </td>
      </tr>
    </tbody>
  </table>
  <div v-if="mix.situations.length < BRING_LIMITS.situations">
    <button @click="setSituations([...mix.situations, { weight: 10, distance: 8 }])">Add a situation</button>
  </div>
  <label v-for="field in SETTINGS" :key="field.path" class="row setting">
    <span class="grow" aria-hidden="true">{{ field.label }}</span>
    <ValueInput
      :field="field"
      :label="field.label"
      :value="mix[field.path as keyof Mix]"
      @set="mix = { ...mix, [field.path]: $event }"
    />
  </label>
</template>

<style scoped>
th,
td {
  padding: 2px 1px;
  border: 0;
  text-align: center;
}
thead th {
  position: static;
  font-size: 10.5px;
}
input[type='number'] {
  width: 46px;
  padding-inline: 4px 0;
}
.setting input[type='number'] {
  width: 52px;
}
</style>
