<script setup lang="ts">
import { computed, ref } from 'vue';
import { sum } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import type { Team } from '@shared/games/kill-team/roster/team';
import { describeWeapon } from '@shared/games/kill-team/describe';
import { plain } from '../bridge';
import ModalDialog from '../components/ModalDialog.vue';

const props = defineProps<{ team: Team }>();
const emit = defineEmits<{ close: []; build: [roster: Team] }>();
const name = ref(`My ${props.team.name}`.slice(0, 200));
const picks = ref(plain(props.team.operatives).map((operative) => ({ ...operative, count: 0 })));
const chosen = computed(() => picks.value.filter(({ count }) => count > 0));

function build(): void {
  emit('build', plain({ ...props.team, name: name.value, operatives: chosen.value }));
  emit('close');
}
</script>

<template>
  <ModalDialog :title="`Build a roster from ${team.name}`" :width="760" @close="emit('close')">
    <form class="stack" @submit.prevent="build">
      <label class="field"><span>Name</span><input v-model.trim="name" type="text" required maxlength="200" /></label>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              <th scope="col">How many</th>
              <th scope="col">Operative</th>
              <th scope="col">Loadout</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(pick, i) in picks" :key="i">
              <td>
                <input
                  v-model.number="pick.count"
                  type="number"
                  min="0"
                  max="99"
                  :aria-label="`How many ${pick.name}`"
                />
              </td>
              <th scope="row">{{ pick.name }}</th>
              <td>
                <div class="row tight">
                  <button
                    v-for="(weapon, w) in pick.weapons"
                    :key="w"
                    type="button"
                    class="pill"
                    :disabled="!pick.count"
                    :aria-pressed="pick.count > 0 && !weapon.stowed"
                    :title="describeWeapon(weapon)"
                    @click="weapon.stowed = !weapon.stowed || undefined"
                  >
                    {{ weapon.name }}
                  </button>
                </div>
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <div class="row">
        <button class="primary" :disabled="!chosen.length || !name">Build roster</button>
        <span class="muted"
          >{{ plural(sum(chosen.map(({ count }) => count)), 'operative') }} chosen. Give out equipment on the datacards
          afterwards.</span
        >
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
table {
  width: 100%;
}
thead th {
  z-index: 1;
  white-space: nowrap;
}
td input {
  width: 56px;
}
.scroll {
  max-height: 56vh;
}
</style>
