<script setup lang="ts">
import { computed } from 'vue';
import { nextBest, ownChoices, POINTS } from '@shared/games/kill-team/bring/answer';
import { totalOf } from '@shared/games/kill-team/bring/points';
import type { BroughtOperative } from '@shared/games/kill-team/bring/result';
import type { Locks } from '@shared/games/kill-team/bring/schema';
import { describeSelected } from '@shared/games/kill-team/selection/fielded';
import { showNumber } from '@shared/tables/numbers';
import { isOperativeLocked, withOperativeLock } from './locks';
import MarginText from './MarginText.vue';

const props = defineProps<{ operatives: BroughtOperative[] }>();
const locks = defineModel<Locks>({ required: true });
const PARTS = { shooting: 'Shooting', melee: 'Melee', survival: 'Survival' } as const;
const most = computed(() => Math.max(...props.operatives.map(totalOf)));
const points = (value: number): string => showNumber(value, {}, POINTS);
</script>

<template>
  <table>
    <thead>
      <tr>
        <th scope="col">Lock</th>
        <th scope="col" class="name">Operative</th>
        <th v-for="(label, part) in PARTS" :key="part" scope="col" class="number part">
          <i :class="part" /> {{ label }}
        </th>
        <th scope="col">Each</th>
        <th scope="col">Margin over the next best</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(pick, i) in operatives" :key="`${describeSelected(pick)} ${i}`">
        <td>
          <input
            type="checkbox"
            :aria-label="`Lock ${describeSelected(pick)}`"
            :checked="isOperativeLocked(locks, pick)"
            @change="locks = withOperativeLock(locks, pick, !isOperativeLocked(locks, pick))"
          />
        </td>
        <th scope="row">
          {{ describeSelected({ name: pick.name, count: pick.count }) }}
          <div class="small muted">{{ pick.weapons.join(', ') }}</div>
          <div v-if="pick.choices.length" class="small">{{ ownChoices(pick) }}</div>
        </th>
        <td v-for="(_, part) in PARTS" :key="part" class="number part">{{ points(pick[part]) }}</td>
        <td class="each">
          <strong>{{ points(totalOf(pick)) }}</strong>
          <div class="bar">
            <i
              v-for="(_, part) in PARTS"
              :key="part"
              :class="part"
              :style="{ width: `${(100 * pick[part]) / most}%` }"
            />
          </div>
        </td>
        <td>
          <MarginText v-if="pick.margin !== undefined" :margin="pick.margin" :over="nextBest(pick)" />
          <span v-else class="muted">required or locked</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
i {
  display: inline-block;
  width: 8px;
  height: 8px;
}
.shooting {
  background: var(--accent);
}
.melee {
  background: #e8873a;
}
.survival {
  background: var(--edge);
}
thead .part {
  white-space: nowrap;
}
.name {
  width: 32%;
}
@media (width < 1200px) {
  th,
  td {
    padding-inline: 4px;
  }
  thead .part i {
    display: block;
    margin-left: auto;
  }
}
.each {
  width: 12%;
  min-width: 70px;
}
.bar {
  display: flex;
}
</style>
