<script setup lang="ts" generic="T">
import { computed, nextTick, reactive, ref, shallowRef, useTemplateRef } from 'vue';
import { firstValueOf, isSet, toggled, type Field, type Section } from '@shared/model/field';
import { getAt, setAt } from '@shared/base/paths';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import PickToggles from './PickToggles.vue';
import { withChoice } from './preferences';
import RulePill from './RulePill.vue';
import TextPills from './TextPills.vue';
import { pathIn, typedRules, typedStat } from './typed-text';
import ValueInput from './ValueInput.vue';
import { GAMES } from '@shared/games/any-game';
import type { Scenario } from '@shared/games/scenario';
import { componentsOf } from '../games';

const props = defineProps<{
  section: Section;
  /** Paths that something else sets, such as a sweep's axes. */
  hidden?: string[];
  /** For a profile outside any attack, which has no cover to turn on and off. */
  spare?: boolean;
  sweepable?: boolean;
}>();
const emit = defineEmits<{ sweep: [path: string] }>();
const model = defineModel<T>({ required: true });

const root = useTemplateRef('root');
const effectList = shallowRef<{ entries(): Entry[] }>();
const revealed = reactive(new Set<string>());
const problems = reactive(new Map<string, string>());
const focused = ref<Field>();
const valueOf = (field: Field): unknown => getAt(model.value, field.path);
const isOn = (field: Field): boolean =>
  field.rule || field.spec.kind === 'flag'
    ? isSet(model.value, field)
    : (valueOf(field) ?? field.fallback) !== field.fallback;
const isHidden = ({ path, pick }: Field): boolean =>
  Boolean(props.hidden?.includes(path) || (pick && props.hidden?.includes(inHolder('picks'))));
const fields = computed(() => props.section.fields.filter((field) => !isHidden(field)));
const picks = computed(() => fields.value.filter(({ pick }) => pick));
const staysInView = ({ common, rule }: Field): boolean =>
  Boolean(common && (!rule || (rule.situational && !props.spare)));
const visible = computed(() =>
  fields.value.filter((field) => staysInView(field) || isOn(field) || revealed.has(field.path)),
);
const hasMore = computed(() => !fields.value.every(staysInView));
const isRemovable = (field: Field): boolean => Boolean(field.rule) && !staysInView(field);
const shown = computed(() => visible.value.filter(({ pick }) => !pick));
/** Facts come and go with the picks, so they are below them, where they move no toggle from under the pointer. */
const parts = computed(() =>
  [false, true].map((isFacts) => ({
    isFacts,
    part: shown.value.filter(({ fact }) => Boolean(fact && picks.value.length) === isFacts),
  })),
);
const isPill = (field: Field): boolean => field.rule !== undefined || field.spec.kind === 'flag';
const labelOf = (field: Field): string => `${props.section.title} ${field.label}`;
const searchLabel = computed(() => `${props.section.title}: ${props.section.holder ? 'add a rule' : 'more'}`);
const inHolder = (key: string): string => pathIn(props.section.holder, key);

/** A section may be part of a roster or of a matchup's switches, so its game is known by its rules. */
const effectPills = computed(() => {
  const game = GAMES.find(({ rules }) => rules && rules === props.section.holder?.registry);
  return game && componentsOf({ game: game.id }).effectPills;
});
const modifierToggles = computed(() => componentsOf(props.section.modifiers as Pick<Scenario, 'game'>).modifierToggles);
const effects = computed(() => getAt(model.value, inHolder('effects')));
const ownerName = computed(() => props.section.title.toLowerCase().replace(/^(?!all )/, 'the '));

function set(field: Field, value: unknown): void {
  // A rule shows while it is on, so it goes with its profile. A fact shows for as long as a rule asks about it.
  if (field.rule && value) revealed.delete(field.path);
  else if (!field.fact || !field.common) revealed.add(field.path);
  model.value = withChoice(model.value, field, value);
}

const inputFor = (field: Field): InstanceType<typeof ValueInput>['$props'] => ({
  field,
  label: labelOf(field),
  value: valueOf(field),
  onSet: (value) => set(field, value),
  onProblem: (message) => problems.set(field.path, message),
});

function toggle(field: Field): void {
  if (field.spec.kind !== 'flag') return set(field, isOn(field) ? undefined : firstValueOf(field));
  if (!field.fact && !field.rule) revealed.add(field.path);
  model.value = toggled(model.value, field, picks.value);
}

async function focusOn(label: string): Promise<void> {
  await nextTick();
  const box = root.value?.querySelector<HTMLElement>(`[aria-label="${CSS.escape(label)}"]`);
  box?.focus();
  if (box instanceof HTMLInputElement) box.select();
}

function add(field: Field): void {
  if (field.spec.kind === 'flag') return void (isOn(field) || toggle(field));
  if (field.rule && !isOn(field)) set(field, firstValueOf(field));
  else if (!field.rule) revealed.add(field.path);
  void focusOn(labelOf(field));
}

function remove(field: Field): void {
  model.value = setAt(model.value, field.path, undefined);
  revealed.delete(field.path);
  problems.delete(field.path);
  void focusOn(searchLabel.value);
}

/** What is typed is offered as a stat or as datacard text too, when it reads as such. */
function textEntry(query: string, isLastResort: boolean): Entry[] {
  const stat = typedStat(fields.value, query);
  if (stat) return [{ label: stat.label, choose: () => set(stat.field, stat.value) }];
  if (!props.section.holder) return [];
  const { label, detail, isKnown, problem, apply } = typedRules(props.section.holder, fields.value, query);
  const choose = (): void => {
    problems.set('text', problem ? `${problem}.` : '');
    if (!problem) model.value = apply(model.value);
  };
  return label && (isKnown || isLastResort) ? [{ label, detail, choose }] : [];
}

function search(query: string): Entry[] {
  const offered = fields.value.filter(
    (field) => field.fallback !== undefined && (query || !visible.value.includes(field)),
  );
  const entriesOf = (some: Field[]): Entry[] =>
    some.map((field) => ({
      label: field.label,
      detail: query && field.help,
      aliases: field.rule?.aliases,
      choose: () => add(field),
    }));
  const usual = entriesOf(offered.filter(({ rule }) => rule?.common));
  const rest = entriesOf(offered.filter(({ rule }) => !rule?.common));
  const effects = effectList.value?.entries() ?? [];
  if (!query) return [...usual, ...effects, ...rest];
  const found = matching([...usual, ...rest, ...effects], query);
  const typed = textEntry(query, !found.length).filter(({ label }) => label !== `Add ${found[0]?.label}`);
  // What no rule covers can still be built.
  return [...typed, ...found, ...effects.filter((entry) => !found.includes(entry))];
}

const sweepEntries = computed(() =>
  [...new Set([...visible.value, ...fields.value])]
    .filter(({ rule, pick }) => !rule?.inert && !pick?.unmodelled)
    .map(({ label, path, rule }) => ({ label, aliases: rule?.aliases, choose: () => emit('sweep', path) })),
);
</script>

<template>
  <fieldset ref="root" class="stack" :aria-label="section.title" @focusout="focused = undefined">
    <div class="row">
      <slot name="head"
        ><h2 class="grow">{{ section.title }}</h2></slot
      >
      <slot name="tools" />
    </div>
    <template v-for="{ part, isFacts } in parts" :key="String(isFacts)">
      <p v-if="isFacts && part.length" class="small muted">What the rules ask about</p>
      <div v-if="!part.every(isPill)" class="stats">
        <div
          v-for="field in part.filter((f) => !isPill(f))"
          :key="field.path"
          class="field"
          :title="field.help ?? field.label"
        >
          <span aria-hidden="true">{{ field.label.replace(/^(Normal|Critical) damage$/, '$1') }}</span>
          <ValueInput v-bind="inputFor(field)" />
        </div>
      </div>
      <component
        :is="modifierToggles"
        v-if="section.modifiers && !isFacts"
        v-model="model"
        :path="section.modifiers.path"
        :side="section.modifiers.side"
        :varied="hidden"
        :fields="picks"
        :owner="section.title"
      />
      <div class="row tight rules">
        <RulePill
          v-for="field in part.filter(isPill)"
          :key="field.path"
          :field="field"
          :owner="section.title"
          :is-on="isOn(field)"
          :is-removable="isRemovable(field)"
          @toggle="toggle(field)"
          @remove="remove(field)"
          @focus="focused = field"
        >
          <ValueInput v-bind="inputFor(field)" />
        </RulePill>
        <TextPills v-if="section.holder && !isFacts" v-model="model" :holder="section.holder" />
        <component
          :is="effectPills"
          v-if="effectPills && !isFacts"
          :ref="(list: unknown) => (effectList = list as typeof effectList)"
          listed
          :model-value="effects"
          :owner="ownerName"
          :role="section.holder!.role"
          :roles="section.holder!.roles"
          :scenario="getAt(model, 'game') ? model : undefined"
          @update:model-value="model = setAt(model, inHolder('effects'), $event)"
        />
        <div v-if="!isFacts && (hasMore || (sweepable && sweepEntries.length))" class="menus">
          <SearchMenu
            v-if="hasMore"
            class="add"
            :label="searchLabel"
            :placeholder="section.holder ? '+ Add a rule' : '+ More settings'"
            :search="search"
          />
          <SearchMenu
            v-if="sweepable"
            class="sweep"
            :label="`${section.title}: sweep`"
            placeholder="Sweep…"
            :search="(query) => matching(sweepEntries, query)"
          />
        </div>
      </div>
      <PickToggles
        v-if="!section.modifiers && !isFacts"
        v-model="model"
        :fields="visible.filter(({ pick }) => pick)"
        :owner="section.title"
        @focus="focused = $event"
      />
    </template>
    <template v-for="[path, message] in problems" :key="path"
      ><p v-if="message" class="problem small" role="alert">{{ message }}</p></template
    >
    <slot name="foot" />
    <p v-if="focused?.help" class="help small">
      <strong>{{ focused.label }}.</strong> {{ focused.help }}
    </p>
  </fieldset>
</template>

<style scoped>
.stats {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.rules:not(:has(*)) {
  display: none;
}
.menus {
  display: flex;
  flex: 1 1 auto;
  gap: 4px;
}
.add {
  flex: 1 1 auto;
  width: 108px;
}
.sweep {
  width: 66px;
  margin-left: auto;
}
.menus :deep(input[role='combobox']) {
  min-height: 24px;
  border-style: dashed;
  border-radius: 12px;
  font-size: 12px;
}
.menus :deep(input::placeholder) {
  color: var(--accent);
}
.sweep :deep(input[role='combobox']:not(:focus)) {
  border-color: transparent;
  background: none;
  cursor: pointer;
}
.stats :deep(:is(input, select)) {
  min-width: max(100%, 52px);
}
.stats :deep(input) {
  width: 52px;
  padding-right: 1px;
}
/* Out of the flow, so that help never moves the control that the pointer is on its way to. */
.help {
  position: fixed;
  z-index: 4;
  bottom: 12px;
  left: 342px;
  max-width: 420px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--ink);
  color: var(--paper);
  pointer-events: none;
}
</style>
