<script setup lang="ts">
import { abilitiesLeftOut } from '@shared/games/warhammer-40k/modifiers/brought';
import type { WarhammerScenario } from '@shared/games/warhammer-40k/schema';
import AbilityText from './AbilityText.vue';

defineProps<{ scenario: WarhammerScenario; result: object }>();
</script>

<template>
  <section v-if="abilitiesLeftOut(scenario).length" class="card" aria-label="Abilities not modelled">
    <h2>Abilities not modelled</h2>
    <div>
      <AbilityText
        v-for="({ name, text, side }, i) in abilitiesLeftOut(scenario)"
        :key="`${i} ${name}`"
        :name="name"
        :owner="side === 'attack' ? 'Attacker' : 'Target'"
        :text="text"
      />
    </div>
    <p class="small muted">
      These may change the dice. If one bears on this attack, add it as a modifier under its own name.
    </p>
  </section>
</template>
