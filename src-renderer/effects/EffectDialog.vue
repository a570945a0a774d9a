<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { readEffects, writeEffects } from '@shared/games/kill-team/effects/file';
import { PRESETS } from '@shared/games/kill-team/effects/presets';
import { sentenceOf } from '@shared/games/kill-team/effects/words';
import { appliesIn, sideIn, type Effect, type Role } from '@shared/games/kill-team/effects/edits';
import { testsIn } from '@shared/games/kill-team/effects/conditions';
import { switchName, testProblem } from '@shared/games/kill-team/effects/condition-schema';
import { effectProblem } from '@shared/games/kill-team/effects/problems';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import type { Asked } from '@shared/questions';
import { worthTo } from '@shared/model/metrics';
import { SIGNED } from '@shared/tables/numbers';
import { capital, plural } from '@shared/base/words';
import { figure, tableOf } from '@shared/tables/table';
import { same } from '@shared/model/merge';
import { call, plain } from '../bridge';
import DataTable from '../components/DataTable.vue';
import ModalDialog from '../components/ModalDialog.vue';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { useAnswer } from '../live';
import { useApp } from '../shared-stores/app';
import { shelfOf } from '../shared-stores/documents';
import EffectSentence from './EffectSentence.vue';

const props = defineProps<{
  first: Effect;
  owner: string;
  roles: readonly Role[];
  within?: Asked<'effectWorth'>['within'];
}>();
const emit = defineEmits<{ close: []; attach: [effect: Effect] }>();
const app = useApp();
const library = shelfOf('effect');
const effect = shallowRef(props.first);
const finished = computed(() => plain({ ...effect.value, name: effect.value.name.trim() }));
const kept = computed(() => library.all.value.find(({ name }) => name === finished.value.name));
const unsaved = computed(() => ![props.first, kept.value?.body, ...PRESETS].some((each) => same(each, finished.value)));

const problem = computed(() => {
  const { name, condition, per } = finished.value;
  const tests = testsIn(condition).map(({ test }) => test);
  if ([per?.token, ...tests.map(({ name }) => name)].some((each) => !switchName.optional().safeParse(each).success))
    return 'a switch or token needs a name that starts with a letter and has no full stop';
  return tests.map(testProblem).find(Boolean) || effectProblem(effect.value) || (!name && 'it needs a name');
});

const { shown, error, busy } = useAnswer('effectWorth', () =>
  problem.value ? undefined : { effect: finished.value, within: props.within },
);
const worth = computed(() => {
  const rows = shown.value!.value.map(({ role, standard, metric, before, after }) => [
    capital(role),
    standard ? 'standard' : 'this one',
    `Attacker's ${metric.label.toLowerCase()}`,
    figure(before, metric),
    figure(after, metric),
    figure(worthTo(sideIn(role), metric, after - before), { ...metric, signed: SIGNED }),
  ]);
  return tableOf('', ['When', 'Scenario', 'Figure', 'Without', 'With', 'Worth'], rows, 3);
});

const start = (from: Effect, label = from.name): Entry => ({
  label,
  detail: sentenceOf(from),
  choose: () => (effect.value = from),
});
const teamRules = SHIPPED_PACKS.flatMap((pack) =>
  pack.entries.flatMap(({ name, clauses = [] }) =>
    clauses.map((clause, i) =>
      start(
        { name, ...clause },
        `${name}, ${pack.name}${clauses.length > 1 ? ` (${i + 1} of ${clauses.length})` : ''}`,
      ),
    ),
  ),
);
const search = (query: string): Entry[] =>
  matching(
    [...[...library.all.value.map(({ body }) => body), ...PRESETS].map((each) => start(each)), ...teamRules],
    query,
  );

async function keep(): Promise<void> {
  const [own, namesake] = [finished.value, kept.value];
  if (namesake && !same(namesake.body, own) && !(await app.confirm(`Replace the kept “${own.name}”?`, 'Replace')))
    return;
  await library.save(own.name, own, namesake?.id);
  app.tell('Kept. It is now listed with the presets.');
}

async function share(): Promise<void> {
  const name = await call('saveFile', { name: `${finished.value.name}.json`, content: writeEffects([finished.value]) });
  if (name) app.tell(`Saved ${name}`);
}

async function open(): Promise<void> {
  const text = await call('openText', { kind: 'json' });
  if (text === null) return;
  const effects = readEffects(text);
  effect.value = effects[0];
  if (effects.length === 1) return;
  for (const each of effects)
    if (!library.all.value.some(({ body }) => same(body, each))) await library.save(each.name, each);
  app.tell(`${plural(effects.length, 'effect')} are now listed with the presets.`);
}
</script>

<template>
  <ModalDialog :title="`An effect for ${owner}`" :width="800" :unsaved="unsaved" @close="emit('close')">
    <div class="row top">
      <SearchMenu
        class="grow"
        label="Start from"
        placeholder="Start from a preset, a team's rule or an effect you kept"
        :search="search"
      />
      <button @click="open">Open a file…</button>
    </div>
    <label class="field"
      ><span>Effect name</span
      ><input
        type="text"
        maxlength="200"
        autofocus
        :value="effect.name"
        @input="effect = { ...effect, name: ($event.target as HTMLInputElement).value }"
    /></label>
    <EffectSentence v-model="effect" />
    <p v-if="problem" class="problem" role="alert">This makes no sense yet: {{ problem }}.</p>
    <template v-else>
      <p class="lead" data-sentence>{{ sentenceOf(effect) }}</p>
      <p v-if="!appliesIn(effect, roles)" class="caution">
        It will do nothing on {{ owner }}, which takes part only when {{ roles.join(' or ') }}.
      </p>
      <p v-if="error" class="problem" role="alert">{{ error }}</p>
      <section v-else-if="shown" class="stack" aria-label="What it is worth" :aria-busy="busy">
        <DataTable :table="worth" />
        <p class="small muted">
          With its condition met. Plus helps its owner. The standard scenarios are the Calculator's first, with the
          target in cover.
        </p>
      </section>
    </template>
    <div class="row">
      <button class="primary" :disabled="Boolean(problem)" @click="emit('attach', finished)">Attach</button>
      <span class="grow" />
      <button v-if="kept" @click="library.remove(kept)">Forget it</button>
      <button :disabled="Boolean(problem)" @click="keep">Keep for later</button>
      <button :disabled="Boolean(problem)" @click="share">Share as a file…</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.top {
  align-items: start;
}
</style>
