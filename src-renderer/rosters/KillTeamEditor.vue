<script setup lang="ts">
import { computed, ref } from 'vue';
import { followEquipment } from '@shared/games/kill-team/roster/equipment';
import { keepingDatacard } from '@shared/games/kill-team/roster/team-rules';
import { describeSelected, typicalFor } from '@shared/games/kill-team/selection/fielded';
import { legalityOf } from '@shared/games/kill-team/selection/legality';
import { freeName } from '@shared/base/lists';
import { uncatalogued } from '@shared/analysis/rosters/library';
import type { Operative, Team, Weapon } from '@shared/games/kill-team/roster/team';
import { useRosters } from './store';
import BuildDialog from './BuildDialog.vue';
import MemberList from './MemberList.vue';
import { NEW_OPERATIVE, OPERATIVE_FORM } from './kill-team-forms';
import OperativeCard from './OperativeCard.vue';
import OperativeWeapons from './OperativeWeapons.vue';
import TeamRules from './TeamRules.vue';
import TeamStanding from './TeamStanding.vue';
import ReviewButton from '../notes/ReviewButton.vue';
import EffectPills from '../effects/EffectPills.vue';

defineProps<{ query: string }>();
const team = defineModel<Team>({ required: true });
const rosters = useRosters();
const building = ref(false);
const adding = ref(false);
const equipment = computed(() => team.value.equipment ?? []);
const imported = computed(() => rosters.opened.saved?.body.imported?.original as Team | undefined);
const legality = computed(() => legalityOf(team.value));
const typical = computed(() => typicalFor(team.value));

function setEquipment(equipment: Weapon[]): void {
  team.value = followEquipment(team.value, { ...team.value, equipment }, imported.value);
}

const setOperatives = (operatives: Operative[]): void => void (team.value = { ...team.value, operatives });

function change(i: number, operative: Operative): void {
  const { operatives } = team.value;
  setOperatives(operatives.with(i, keepingDatacard(team.value, operatives[i], operative)));
}

function add(operative: Operative): void {
  const { operatives } = team.value;
  const recruit = { ...uncatalogued(operative), name: freeName(operative.name, operatives), count: 1 };
  setOperatives([...operatives, keepingDatacard(team.value, operative, recruit)]);
}

/** This roster's own come first, for a second one with another loadout. */
const recruits = computed(() => [
  { label: 'A blank operative', detail: 'Type its stats yourself', member: NEW_OPERATIVE },
  ...[...new Set([team.value, ...rosters.all.filter((roster) => roster.game === 'kill-team')])].flatMap(
    ({ name, operatives }) =>
      operatives.map((operative) => ({
        label: operative.name,
        detail: `${name} · Save ${operative.save}+, ${operative.wounds} wounds`,
        member: operative,
      })),
  ),
]);
</script>

<template>
  <div class="stack">
    <div class="row">
      <button :disabled="!team.operatives.length" @click="building = true">Build a roster from this…</button>
      <button @click="adding = true">Add an operative…</button>
      <ReviewButton v-if="team.operatives.length" :team="rosters.opened.key" />
      <span class="muted"><slot /></span>
    </div>
    <div class="row tight">
      <span class="small muted">Effects for the whole roster:</span
      ><EffectPills
        :model-value="team.effects"
        owner="the whole roster"
        role="shot"
        @update:model-value="team = { ...team, effects: $event }"
      />
    </div>
    <section v-if="legality" class="card legality" aria-label="Legality">
      <template v-if="typical">
        <h2>The whole faction, not a list</h2>
        <p class="small">
          Its typical legal team plays for it in matchups, and starts a roster that you build:
          {{ typical.map(describeSelected).join(', ') }}.
        </p>
      </template>
      <TeamStanding v-else :legality="legality" />
    </section>
    <TeamRules v-model="team" />
    <p v-if="!team.operatives.length" class="muted">
      This roster is empty. Add an operative from any team, or a blank one.
    </p>
    <MemberList
      v-model:adding="adding"
      :members="team.operatives"
      :roster-name="team.name"
      :query="query"
      :form="OPERATIVE_FORM"
      :card-width="500"
      add-title="Add an operative"
      search-label="Search operatives"
      :recruits="() => recruits"
      @add="add"
      @change="change"
      @remove="setOperatives(team.operatives.toSpliced($event, 1))"
    >
      <template #card="{ member, i, found, edit }">
        <OperativeCard
          :class="{ found }"
          :model-value="member"
          :equipment="equipment"
          :imported="imported"
          :team="team"
          :is-datacard="Boolean(typical)"
          @update:model-value="change(i, $event)"
          @edit="edit"
        />
      </template>
      <section class="card" aria-label="Equipment">
        <h2>Equipment <span class="small muted">counts only once it is given to an operative</span></h2>
        <OperativeWeapons :team="team" :model-value="equipment" @update:model-value="setEquipment" />
      </section>
    </MemberList>
    <BuildDialog v-if="building" :team="team" @build="rosters.add($event)" @close="building = false" />
  </div>
</template>

<style scoped>
.legality {
  gap: 6px;
  padding-block: 10px;
}
h2 span {
  font-weight: 400;
}
</style>
