<script setup lang="ts">
import { computed } from 'vue';
import { lockableIn } from '@shared/games/kill-team/bring/lockable';
import type { Locks } from '@shared/games/kill-team/bring/schema';
import { describeSelected } from '@shared/games/kill-team/selection/fielded';
import { loadoutsOf } from '@shared/games/kill-team/selection/loadouts';
import type { Pack } from '@shared/games/kill-team/teams/schema';
import SearchMenu, { matching, type Entry } from '../components/SearchMenu.vue';
import { withOperativeLock, withOptionLock, withLeftOut } from './locks';

const props = defineProps<{ pack: Pack }>();
const locks = defineModel<Locks>({ required: true });
const entry = (label: string, changed: () => Locks): Entry => ({ label, choose: () => void (locks.value = changed()) });

const offered = computed((): Entry[] => {
  const { operatives, options, ownChoices } = lockableIn(props.pack);
  const armed = operatives.flatMap((name) => {
    const loadouts = loadoutsOf(props.pack, name);
    return [{ name }, ...(loadouts.length > 1 ? loadouts.map((loadout) => ({ name, loadout })) : [])];
  });
  return [
    ...armed.map((each) => entry(`Take ${describeSelected(each)}`, () => withOperativeLock(locks.value, each, true))),
    ...options.map((name) => entry(`Take ${name}`, () => withOptionLock(locks.value, name, true))),
    ...[...operatives, ...options, ...ownChoices].map((name) =>
      entry(`Leave out ${name}`, () => withLeftOut(locks.value, name, true)),
    ),
  ];
});

/** Choosing one of these takes it off. */
const held = computed((): Entry[] => {
  const { operatives = [], options = [], without = [] } = locks.value;
  return [
    ...operatives.map((each) => entry(describeSelected(each), () => withOperativeLock(locks.value, each, false))),
    ...options.map((name) => entry(name, () => withOptionLock(locks.value, name, false))),
    ...without.map((name) => entry(`No ${name}`, () => withLeftOut(locks.value, name, false))),
  ];
});
</script>

<template>
  <h2>Locked</h2>
  <div v-if="held.length" class="row tight">
    <span v-for="{ label, choose } in held" :key="label" class="pill on">
      {{ label }}
      <button class="quiet" :aria-label="`Unlock ${label}`" @click="choose">×</button>
    </span>
  </div>
  <SearchMenu
    label="Lock a pick or leave one out"
    placeholder="Take or leave out: medic, ladders…"
    :search="(query) => matching(offered, query)"
  />
</template>
