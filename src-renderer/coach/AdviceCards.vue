<script setup lang="ts">
import { ROLL_TITLES } from '@shared/games/kill-team/coach/dice';
import type { Advice } from '@shared/games/kill-team/coach/coach';
import type { Column } from '@shared/games/kill-team/coach/judge';
import type { Roll } from '@shared/games/kill-team/coach/schema';
import type { KillTeamScenario } from '@shared/games/kill-team/schema';
import MeleeCard from './MeleeCard.vue';
import RollCard from './RollCard.vue';
import ShotCard from './ShotCard.vue';

interface Dice {
  attacker: Roll;
  defender: Roll;
  picks?: number[];
}

/** The cards of one attack. `entered` is on the table now, and `advised` is what the advice was worked out for. */
defineProps<{ action: KillTeamScenario['action']; advice: Advice; entered: Dice; advised: Dice; columns?: Column[] }>();
defineEmits<{ attacker: [roll: Roll]; defender: [roll: Roll]; play: [picks: number[]] }>();
</script>

<template>
  <p v-if="advice.groundRules.length" class="caution">{{ advice.groundRules.join(' ') }}</p>
  <slot name="cautions" />
  <RollCard
    :title="ROLL_TITLES[action][0]"
    :advice="advice.attacker"
    :advised="advised.attacker"
    :model-value="entered.attacker"
    @update:model-value="$emit('attacker', $event)"
  />
  <RollCard
    v-if="advice.defender"
    :title="ROLL_TITLES[action][1]"
    :advice="advice.defender"
    :advised="advised.defender"
    :model-value="entered.defender"
    @update:model-value="$emit('defender', $event)"
  />
  <p v-else class="muted">{{ ROLL_TITLES[action][1] }} come next, once the dice above are settled.</p>
  <slot name="turns" />
  <ShotCard v-if="advice.shot" :shot="advice.shot" />
  <MeleeCard
    v-if="advice.melee"
    v-slot="{ whose }"
    :melee="advice.melee"
    :columns="columns"
    :picks="advised.picks ?? []"
    @play="$emit('play', $event)"
  >
    <slot name="figures" :whose="whose" />
  </MeleeCard>
</template>
