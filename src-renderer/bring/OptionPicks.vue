<script setup lang="ts">
import { computed } from 'vue';
import { groupBy } from '@shared/base/lists';
import { hasGain, nextBest, POINTS, remarkOn } from '@shared/games/kill-team/bring/answer';
import type { BroughtOption } from '@shared/games/kill-team/bring/result';
import type { Locks } from '@shared/games/kill-team/bring/schema';
import { showNumber, SIGNED } from '@shared/tables/numbers';
import { withOptionLock } from './locks';
import MarginText from './MarginText.vue';

const props = defineProps<{ options: BroughtOption[] }>();
const locks = defineModel<Locks>({ required: true });
const groups = computed(() =>
  groupBy(
    props.options.filter(({ isTaken, status }) => isTaken || status !== 'no-dice'),
    ({ group }) => group,
  ),
);
const isLocked = (name: string): boolean => Boolean(locks.value.options?.includes(name));
</script>

<template>
  <table v-for="[group, picks] in groups" :key="group">
    <thead>
      <tr>
        <th scope="col" class="lock">Lock</th>
        <th scope="col" class="name">{{ group }}</th>
        <th scope="col" class="number gain">Gain</th>
        <th scope="col">Margin over the next best</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="pick in picks" :key="pick.name" :class="{ muted: !pick.isTaken }">
        <td>
          <input
            type="checkbox"
            :aria-label="`Lock ${pick.name}`"
            :checked="isLocked(pick.name)"
            @change="locks = withOptionLock(locks, pick.name, !isLocked(pick.name))"
          />
        </td>
        <th scope="row">
          <component :is="pick.isTaken ? 'strong' : 'span'">{{ pick.name }}</component>
          <div class="small muted">{{ remarkOn(pick) }}</div>
        </th>
        <td class="number">{{ showNumber(hasGain(pick) ? pick.gain : NaN, { signed: SIGNED }, POINTS) }}</td>
        <td>
          <MarginText v-if="pick.margin !== undefined" :margin="pick.margin" :over="nextBest(pick)" />
          <span v-else class="muted">{{ pick.isTaken ? 'locked' : 'not taken' }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.lock,
.gain {
  width: 50px;
}
.name {
  width: 42%;
}
</style>
