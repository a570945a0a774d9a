<script setup lang="ts">
import { computed, ref } from 'vue';
import { groupBy, unique } from '@shared/base/lists';
import type { Operative, Team } from '@shared/games/kill-team/roster/team';
import { withOwnPick } from '@shared/games/kill-team/roster/team-rules';
import { isOn } from '@shared/games/kill-team/teams/as-played';
import { abilitiesOf, type ListedRule } from '@shared/games/kill-team/teams/coverage';
import { operativeIn, teamRulesOf } from '@shared/games/kill-team/teams/match';
import { fullPackOf } from '@shared/games/kill-team/teams/packs';
import RuleReading from '../effects/RuleReading.vue';

/** An operative's abilities, each of which opens to its card, and the choices that it makes for itself. */
const props = defineProps<{ team: Team }>();
const operative = defineModel<Operative>({ required: true });
const pack = computed(() => fullPackOf(props.team));
const abilities = computed(() => abilitiesOf(props.team, operative.value));
const openName = ref<string>();
const opened = computed(() => abilities.value.find(({ name }) => name === openName.value)?.rules);
const known = computed(() => pack.value && operativeIn(pack.value, operative.value));
const picks = computed(() => ({ ...props.team.picks, ...operative.value.picks }));

const choices = computed(() => {
  const { teamRules = [] } = teamRulesOf({ ...props.team, pack: pack.value }, operative.value);
  const own = teamRules.filter(
    ({ kind, group }) => kind === 'choice' && pack.value!.groups![group!].per === 'operative',
  );
  return groupBy(own, ({ group }) => group!);
});

function remarkOn(rules: ListedRule[]): { text: string; warns: boolean } {
  if (rules.some(({ replacedBy }) => replacedBy)) return { text: 'your effect', warns: false };
  const statuses = rules.map(({ entry }) => entry.status);
  const isModelled = statuses.includes('modelled');
  if (statuses.includes('not-modelled')) return { text: isModelled ? 'partly modelled' : 'not modelled', warns: true };
  if (rules.some(({ wordingChanged }) => wordingChanged)) return { text: 'wording has changed', warns: true };
  if (!isModelled) return { text: 'no dice', warns: false };
  const on = rules.some(({ entry }) => entry.status === 'modelled' && isOn(entry, picks.value));
  return { text: on ? 'modelled' : 'off until picked', warns: false };
}

function setDatacard(event: Event): void {
  operative.value = { ...operative.value, datacard: (event.target as HTMLSelectElement).value || undefined };
}
</script>

<template>
  <label v-if="pack && (!known || operative.datacard)" class="row tight small">
    <span :class="known ? 'muted' : 'warm'">{{
      known ? 'Plays as' : `The ${pack.name} pack has no operative of this name. It plays as`
    }}</span>
    <select :value="known?.name ?? ''" :aria-label="`${operative.name} plays as`" @change="setDatacard">
      <option value="">one with the team's rules only</option>
      <option v-for="{ name } in pack.operatives" :key="name" :value="name">{{ name }}</option>
    </select>
  </label>
  <div v-if="abilities.length" class="row tight" role="group" aria-label="Abilities">
    <button
      v-for="{ name, rules } in abilities"
      :key="name"
      :class="['pill', { on: openName === name }]"
      :aria-expanded="openName === name"
      @click="openName = openName === name ? undefined : name"
    >
      {{ name }} <span :class="remarkOn(rules).warns ? 'warm' : 'muted'">· {{ remarkOn(rules).text }}</span>
    </button>
  </div>
  <RuleReading
    v-if="opened"
    :rules="opened.map(({ entry }) => entry)"
    :cards="unique(opened.flatMap(({ cards }) => cards))"
    :wording-changed="opened.some(({ wordingChanged }) => wordingChanged)"
    :replaced-by="opened.find(({ replacedBy }) => replacedBy)?.replacedBy"
  />
  <div v-for="[group, rules] in choices" :key="group" class="row tight" role="group" :aria-label="group">
    <span class="small muted">{{ group }}:</span>
    <button
      v-for="rule in rules"
      :key="rule.id"
      class="pill"
      :aria-pressed="isOn(rule, picks)"
      @click="operative = withOwnPick(team, operative, rule, !isOn(rule, picks))"
    >
      {{ rule.name }}
    </button>
  </div>
</template>
