<script setup lang="ts">
import { computed, ref } from 'vue';
import { STANDARD_TARGETS } from '@shared/games/kill-team/roster/built-in';
import { reviewNote } from '@shared/publish/notes/review';
import ModalDialog from '../components/ModalDialog.vue';
import SelectField from '../components/SelectField.vue';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { chosen, opponentChoices, optionsOf, teamChoices } from './review-choices';
import { useNotes } from './store';

const props = defineProps<{ team?: string }>();
const emit = defineEmits<{ close: [] }>();
const teams = computed(teamChoices);
const teamKey = ref(chosen(teams.value, props.team).key);
const opponentsKey = ref('imported');
/** A writer keeps one yardstick from review to review. */
const targetsKey = remembered('review targets', '');

const reviewed = computed(() => chosen(teams.value, teamKey.value).value);
const targets = computed(
  () =>
    teams.value.find(({ key }) => key === targetsKey.value) ??
    teams.value.findLast(({ label }) => label === STANDARD_TARGETS.name)!,
);
const groups = computed(() => opponentChoices(reviewed.value));
const opponents = computed(() => chosen(groups.value, opponentsKey.value).value);

async function create(): Promise<void> {
  const note = reviewNote({ team: reviewed.value, targets: targets.value.value, opponents: opponents.value });
  emit('close');
  await useNotes().create(note);
  useApp().screen = 'Notes';
}
</script>

<template>
  <ModalDialog title="Review a team" :width="440" @close="emit('close')">
    <form class="stack" @submit.prevent="create">
      <p>Makes a live note on a team's guns, durability, melee, choices and matchups, for you to write around.</p>
      <SelectField v-model="teamKey" label="Team" :options="optionsOf(teams)" />
      <SelectField
        :model-value="targets.key"
        label="Targets"
        :options="optionsOf(teams)"
        @update:model-value="targetsKey = $event"
      />
      <p class="small muted">
        Their weapons test its durability. For a set of your own, edit {{ STANDARD_TARGETS.name }} in Rosters and pick
        the copy.
      </p>
      <SelectField v-model="opponentsKey" label="Matchups against" :options="optionsOf(groups)" />
      <p v-if="!opponents.length" class="small muted">
        With no other team, the note's matchups stay empty until you pick some under their Inputs.
      </p>
      <div class="row"><button class="primary">Make the note</button></div>
    </form>
  </ModalDialog>
</template>
