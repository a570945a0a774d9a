<script setup lang="ts">
import { computed } from 'vue';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { DEFAULT_APL } from '@shared/games/kill-team/schema';
import { differingEquipment, withStatsOf } from '@shared/games/kill-team/roster/equipment';
import type { Operative, Team, Weapon } from '@shared/games/kill-team/roster/team';
import { loadoutsFor } from '@shared/games/kill-team/selection/building';
import { loadoutOf, withLoadout } from '@shared/games/kill-team/selection/loadouts';
import { fullPackOf } from '@shared/games/kill-team/teams/packs';
import { printRules } from '@shared/model/registry';
import LoadoutSelect from './LoadoutSelect.vue';
import MemberCard from './MemberCard.vue';
import OperativeWeapons from './OperativeWeapons.vue';
import OperativeRules from './OperativeRules.vue';

/** With `isDatacard` it stands for every loadout, as in a whole faction. */
const props = defineProps<{ team: Team; equipment: Weapon[]; imported?: Team; isDatacard?: boolean }>();
const operative = defineModel<Operative>({ required: true });
const stats = computed(() => {
  const { apl = DEFAULT_APL, save, wounds } = operative.value;
  return { APL: apl, Save: `${save}+`, Wounds: wounds };
});
const rules = computed(() =>
  printRules(
    killTeamRules,
    operative.value.rules,
    operative.value.effects?.map(({ name }) => name),
  ),
);
const pack = computed(() => fullPackOf(props.team));
const loadouts = computed(() => (pack.value && !props.isDatacard ? loadoutsFor(pack.value, operative.value) : []));
const differing = computed(() =>
  operative.value.weapons.flatMap((weapon, i) => {
    const item = differingEquipment(weapon, operative.value, props.equipment, props.imported);
    return item ? { i, name: weapon.name, renewed: withStatsOf(item, weapon) } : [];
  }),
);
</script>

<template>
  <MemberCard :name="operative.name">
    <template #title>
      <span v-if="operative.count > 1" class="muted">{{ operative.count }} × </span>{{ operative.name }}
    </template>
    <template #stats>
      <dl>
        <div v-for="(value, label) in stats" :key="label">
          <dt class="small muted">{{ label }}</dt>
          <dd>{{ value }}</dd>
        </div>
      </dl>
    </template>
    <p v-if="rules" class="small">{{ rules }}</p>
    <p v-if="operative.unmodelled?.length" class="small warm">{{ operative.unmodelled.join(', ') }} (not modelled)</p>
    <OperativeRules v-model="operative" :team="team" />
    <label v-if="loadouts.length > 1" class="row tight small">
      <span class="muted">Loadout:</span>
      <LoadoutSelect
        :label="`Loadout of ${operative.name}`"
        :loadouts="loadouts"
        :chosen="loadoutOf(pack!, operative)"
        @choose="operative = withLoadout(pack!, operative, $event)"
      />
    </label>
    <OperativeWeapons
      :model-value="operative.weapons"
      :team="team"
      :equipment="equipment"
      @update:model-value="operative = { ...operative, weapons: $event }"
    />
    <p v-for="{ i, name, renewed } in differing" :key="i" class="small warm">
      {{ name }} differs from the team's equipment of that name.
      <button class="quiet" @click="operative = { ...operative, weapons: operative.weapons.with(i, renewed) }">
        Use the equipment's stats
      </button>
    </p>
  </MemberCard>
</template>

<style scoped>
dl,
dl div {
  display: flex;
  align-items: baseline;
  gap: 4px;
}
dl div {
  padding: 1px 8px;
  border-radius: 5px;
  background: var(--inset);
}
dd {
  font-size: 15px;
  font-weight: 650;
}
</style>
