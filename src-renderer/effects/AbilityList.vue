<script setup lang="ts">
import { computed } from 'vue';
import { abilitiesOf, type Ability } from '@shared/games/kill-team/effects/abilities';
import type { Effect } from '@shared/games/kill-team/effects/edits';
import type { Operative } from '@shared/games/kill-team/roster/team';

const props = defineProps<{ teamEffects?: Effect[] }>();
const operative = defineModel<Operative>({ required: true });
const abilities = computed(() => abilitiesOf(operative.value, props.teamEffects));
const namesOf = (modelled: boolean): string =>
  abilities.value.flatMap((ability) => (ability.modelled === modelled ? ability.name : [])).join(', ');
const namesakes = computed(() => abilities.value.flatMap((ability) => ability.namesakes));
const model = ({ presets }: Ability): void =>
  void (operative.value = { ...operative.value, effects: [...(operative.value.effects ?? []), ...presets] });
</script>

<template>
  <p v-if="namesOf(true)" class="small">Abilities modelled: {{ namesOf(true) }}</p>
  <p
    v-if="namesOf(false)"
    class="small muted"
    title="An ability counts as modelled once you attach an effect of your own with its name"
  >
    Abilities not modelled: {{ namesOf(false) }}
    <button
      v-for="ability in abilities.filter(({ modelled, presets }) => !modelled && presets.length)"
      :key="ability.name"
      class="quiet"
      @click="model(ability)"
    >
      Model {{ ability.name }}
    </button>
  </p>
  <p v-if="namesakes.length" class="small warm">
    In force, but may be another team's rule of the same name: {{ namesakes.join('; ') }}. Check it against the card.
  </p>
</template>
