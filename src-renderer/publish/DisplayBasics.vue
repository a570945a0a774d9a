<script setup lang="ts">
import { range } from '@shared/base/lists';
import { isInline, showsOf } from '@shared/publish/block';
import type { DisplayOptions } from '@shared/publish/display-options';
import type { Worked } from '@shared/publish/source';
import ChoiceBar from '../components/ChoiceBar.vue';
import SelectField from '../components/SelectField.vue';

defineProps<{ worked: Worked; hasFigures: boolean }>();
const look = defineModel<DisplayOptions>({ required: true });
const set = (change: Partial<DisplayOptions>): void => void (look.value = { ...look.value, ...change });
</script>

<template>
  <div class="stack">
    <ChoiceBar
      v-if="showsOf(worked).length > 1"
      :model-value="look.show"
      label="Show as"
      :options="showsOf(worked)"
      :names="{ table: 'Table', chart: 'Chart', figure: 'One figure', text: 'Text' }"
      @update:model-value="set({ show: $event })"
    />
    <label v-if="!isInline(look)" class="field"
      ><span>Title</span
      ><input
        type="text"
        maxlength="200"
        :value="look.title ?? worked.title"
        @input="set({ title: ($event.target as HTMLInputElement).value })"
    /></label>
    <slot />
    <div v-if="hasFigures" class="row fields">
      <SelectField
        :model-value="look.decimals"
        label="Decimals"
        :options="[[undefined, 'usual'], ...range(0, 9).map((n) => [n, String(n)] as const)]"
        @update:model-value="set({ decimals: $event })"
      />
      <label class="check"
        ><input
          type="checkbox"
          :checked="look.percent !== false"
          @change="set({ percent: look.percent === false })"
        />Chances as percentages</label
      >
    </div>
  </div>
</template>
