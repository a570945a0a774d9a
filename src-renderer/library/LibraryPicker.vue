<script setup lang="ts">
import { ref } from 'vue';
import { offersOf, type Offer } from '@shared/analysis/calculator/sides';
import { forPlay } from '@shared/games/roster';
import { BLANK_ARMY, type Army } from '@shared/games/warhammer-40k/roster/army';
import type { Section } from '@shared/model/field';
import SelectField from '../components/SelectField.vue';
import DatasheetChooser from './DatasheetChooser.vue';

/** The unit library, for one place in a scenario. */
const props = defineProps<{ holder: NonNullable<Section['holder']>; text: string }>();
const emit = defineEmits<{ pick: [offer: Offer] }>();
/** By label, which outlasts a change of size or wargear. */
const label = ref('');

const profilesOf = (joined?: Army): Offer[] =>
  joined ? offersOf(forPlay({ ...joined, name: 'Unit library' }), props.holder) : [];
const currentOf = (all: Offer[]): Offer | undefined => all.find((each) => each.label === label.value) ?? all[0];
</script>

<template>
  <DatasheetChooser v-slot="{ joined }" :army="BLANK_ARMY" :start="{ text }">
    <template v-for="(profiles, i) in [profilesOf(joined)]" :key="i">
      <span v-if="joined && !profiles.length" class="warm">It has no weapon.</span>
      <SelectField
        v-if="profiles.length > 1"
        class="profile"
        :model-value="currentOf(profiles)!.label"
        :label="holder.role === 'target' ? 'Models' : 'Attacks with'"
        :options="profiles.map((each) => [each.label, each.label] as const)"
        bare
        @update:model-value="label = $event"
      />
      <button class="primary" :disabled="!profiles.length" @click="emit('pick', currentOf(profiles)!)">
        Use as {{ holder.role === 'target' ? 'target' : 'attacker' }}
      </button>
    </template>
  </DatasheetChooser>
</template>

<style scoped>
.profile {
  width: 380px;
}
</style>
