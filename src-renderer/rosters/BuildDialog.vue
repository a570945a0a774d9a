<script setup lang="ts">
import { computed, ref } from 'vue';
import { sum } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import type { Operative, Team } from '@shared/games/kill-team/roster/team';
import { describeWeapon } from '@shared/games/kill-team/describe';
import { listFrom, loadoutsFor, startingLines } from '@shared/games/kill-team/selection/building';
import { legalityOf } from '@shared/games/kill-team/selection/legality';
import { costOf } from '@shared/games/kill-team/selection/limits';
import { loadoutOf, nameInPack, withLoadout } from '@shared/games/kill-team/selection/loadouts';
import { fullPackOf } from '@shared/games/kill-team/teams/packs';
import { same } from '@shared/model/merge';
import { plain } from '../bridge';
import ModalDialog from '../components/ModalDialog.vue';
import LoadoutSelect from './LoadoutSelect.vue';
import TeamStanding from './TeamStanding.vue';

const props = defineProps<{ team: Team }>();
const emit = defineEmits<{ close: []; build: [roster: Team] }>();
const name = ref(`My ${props.team.name}`.slice(0, 200));
const pack = fullPackOf(props.team);
const datacards = ref(plain(startingLines(props.team)).map((lines) => ({ lines, ...optionsOf(lines[0]) })));
const list = computed(() =>
  listFrom(
    props.team,
    datacards.value.flatMap(({ lines }) => lines),
  ),
);
const legality = computed(() => legalityOf({ ...list.value, pack }));
const built = computed(() => plain({ ...list.value, name: name.value }));
const start = built.value;

function optionsOf(operative: Operative): { loadouts: string[][]; isRepeatable: boolean; remark: string } {
  const known = pack?.selection && nameInPack(pack, operative);
  if (!known) return { loadouts: [], isRepeatable: false, remark: '' };
  const [cost, most] = [costOf(pack, known), pack.selection!.operatives?.[known]?.most ?? 1];
  const remarks = [most > 1 && `up to ${most}`, cost !== 1 && (cost < 1 ? 'half a selection' : `${cost} selections`)];
  return { loadouts: loadoutsFor(pack, operative), isRepeatable: most > 1, remark: remarks.filter(Boolean).join(', ') };
}

function addLine(lines: Operative[], loadouts: string[][]): void {
  const taken = lines.map((line) => String(loadoutOf(pack!, line)));
  const loadout = loadouts.find((each) => !taken.includes(String(each)))!;
  lines.push(plain({ ...withLoadout(pack!, lines[0], loadout), count: 1 }));
}

function build(): void {
  emit('build', built.value);
  emit('close');
}
</script>

<template>
  <ModalDialog
    :title="`Build a roster from ${team.name}`"
    :width="legality ? 940 : 760"
    :unsaved="!same(start, built)"
    @close="emit('close')"
  >
    <form class="stack" @submit.prevent="build">
      <label class="field"><span>Name</span><input v-model.trim="name" type="text" required maxlength="200" /></label>
      <div class="parts">
        <div class="scroll grow">
          <table>
            <thead>
              <tr>
                <th scope="col">How many</th>
                <th scope="col">Operative</th>
                <th scope="col">Loadout</th>
              </tr>
            </thead>
            <tbody v-for="({ lines, loadouts, isRepeatable, remark }, i) in datacards" :key="i">
              <tr v-for="(line, k) in lines" :key="k">
                <td>
                  <input
                    v-model.number="line.count"
                    type="number"
                    min="0"
                    max="99"
                    :aria-label="`How many ${line.name}${k ? `, line ${k + 1}` : ''}`"
                  />
                </td>
                <th scope="row" :class="{ muted: !line.count }">
                  {{ line.name }}
                  <div v-if="remark && !k" class="small muted">{{ remark }}</div>
                </th>
                <td v-if="loadouts.length > 1">
                  <LoadoutSelect
                    :label="`Loadout of ${line.name}${k ? `, line ${k + 1}` : ''}`"
                    :loadouts="loadouts"
                    :chosen="loadoutOf(pack!, line)"
                    @choose="lines[k] = plain(withLoadout(pack!, line, $event))"
                  />
                  <button
                    v-if="isRepeatable && k === lines.length - 1 && lines.length < loadouts.length"
                    type="button"
                    class="quiet small"
                    :aria-label="`Add another loadout for ${line.name}`"
                    @click="addLine(lines, loadouts)"
                  >
                    Add another loadout
                  </button>
                </td>
                <td v-else>
                  <div class="row tight">
                    <button
                      v-for="(weapon, w) in line.weapons"
                      :key="w"
                      type="button"
                      class="pill"
                      :disabled="!line.count"
                      :aria-pressed="line.count > 0 && !weapon.stowed"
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
        <div v-if="legality" class="stack scroll limits" tabindex="0" role="group" aria-label="Legality">
          <TeamStanding :legality="legality" />
          <p class="small muted">
            You can build it either way. The limits are model-labelled: check them against your own rules.
          </p>
        </div>
      </div>
      <div class="row">
        <button class="primary" :disabled="!list.operatives.length || !name">Build roster</button>
        <span class="muted"
          >{{ plural(sum(list.operatives.map(({ count }) => count)), 'operative') }} chosen.
          {{ pack ? 'Pick equipment under Team rules' : 'Give out equipment on the datacards' }} afterwards.</span
        >
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.parts {
  display: flex;
  gap: 14px;
}
.limits {
  flex: 0 0 250px;
  align-content: start;
}
.limits :deep(dl div) {
  width: 100%;
}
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
td select {
  width: 100%;
}
.scroll {
  max-height: 56vh;
}
</style>
