<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import { PRESETS } from '@shared/games/kill-team/effects/presets';
import { sentenceOf } from '@shared/games/kill-team/effects/words';
import { appliesIn, ROLES, sideIn, type Effect, type Role } from '@shared/games/kill-team/effects/edits';
import type { KillTeamScenario } from '@shared/games/kill-team/schema';
import { LIMITS } from '@shared/base/limits';
import { same } from '@shared/model/merge';
import { setAt } from '@shared/base/paths';
import type { Entry } from '../components/SearchMenu.vue';
import { useApp } from '../shared-stores/app';

const props = defineProps<{
  owner: string;
  /** The role that a new effect starts with. */
  role: Role;
  /** Those that the owner can take, when it cannot take all. */
  roles?: Role[];
  /** The scenario that the owner is in, if it is in one. */
  scenario?: KillTeamScenario;
  /** "Add a rule" lists its `entries`, so it needs no button of its own. */
  listed?: boolean;
}>();
const effects = defineModel<Effect[]>({ default: () => [] });
const EffectDialog = defineAsyncComponent(() => import('./EffectDialog.vue'));
/** One past the last is a new effect. */
const editing = ref<number>();

const first = computed(
  (): Effect =>
    effects.value[editing.value!] ?? {
      name: 'New effect',
      when: [props.role],
      edit: { kind: 'dice', wording: 'retain', from: 'fail', to: 'normal' },
      optional: true,
      uses: 1,
    },
);
const within = computed(
  () =>
    props.scenario && {
      role: props.role,
      scenario: setAt(props.scenario, [sideIn(props.role), 'effects'], effects.value.toSpliced(editing.value!, 1)),
    },
);

const isIdle = (effect: Effect): boolean => !appliesIn(effect, props.roles ?? ROLES);

function attach(effect: Effect): void {
  effects.value = effects.value.toSpliced(editing.value!, 1, effect);
  editing.value = undefined;
}

/** A preset can be had again, but this may be the only copy of any other effect. */
async function remove(i: number): Promise<void> {
  const effect = effects.value[i];
  if (PRESETS.some((preset) => same(preset, effect)) || (await useApp().confirm(`Remove “${effect.name}”?`, 'Remove')))
    effects.value = effects.value.toSpliced(i, 1);
}

const hasRoom = computed(() => effects.value.length < LIMITS.effects);
const BUILD: Entry = {
  label: 'Add an effect…',
  detail: 'Build any other rule or ploy, or start from a preset.',
  choose: () => (editing.value = effects.value.length),
};
defineExpose({ entries: (): Entry[] => (hasRoom.value ? [BUILD] : []) });
</script>

<template>
  <span
    v-for="(effect, i) in effects"
    :key="i"
    class="pill effect"
    :class="isIdle(effect) ? 'caution' : 'on'"
    :title="sentenceOf(effect)"
  >
    <button class="quiet clip" :aria-label="`Edit ${effect.name}`" @click="editing = i">
      {{ effect.name }}
    </button>
    <span v-if="isIdle(effect)" class="idle small">does nothing here</span>
    <button class="quiet" :aria-label="`Remove ${effect.name}`" @click="remove(i)">✕</button>
  </span>
  <button v-if="hasRoom && !listed" class="quiet small" :aria-label="`Add an effect to ${owner}`" @click="BUILD.choose">
    Add an effect…
  </button>
  <EffectDialog
    v-if="editing !== undefined"
    :first="first"
    :owner="owner"
    :roles="roles ?? ROLES"
    :within="within"
    @attach="attach"
    @close="editing = undefined"
  />
</template>

<style scoped>
.effect {
  max-width: 100%;
  padding-left: 3px;
}
.idle {
  flex: none;
}
</style>
