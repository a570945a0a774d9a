<script setup lang="ts">
import { computed } from 'vue';
import { isFixed, openLines } from '@shared/analysis/rosters/chosen';
import { LIMITS } from '@shared/base/limits';
import { clamp } from '@shared/base/lists';
import { linesOf, withCount, type OptionLine } from '@shared/games/warhammer-40k/library/build';
import type { Choices, Datasheet } from '@shared/games/warhammer-40k/library/datasheet';

const props = defineProps<{ datasheet: Datasheet }>();
const choices = defineModel<Choices>({ required: true });
const lines = computed(() => openLines(linesOf(props.datasheet, choices.value)));
const mostOf = ({ max }: OptionLine): number => Math.min(max, LIMITS.wounds40k);

function limitOf({ min, max }: OptionLine): string {
  if (max === Infinity) return min ? `at least ${min}` : '';
  return min === max ? `${min} in all` : min ? `${min} to ${max}` : `up to ${max}`;
}

function take(line: OptionLine, event: Event): void {
  const box = event.target as HTMLInputElement;
  const asked = box.type === 'checkbox' ? Number(box.checked) : Math.round(box.valueAsNumber);
  const next = Number.isNaN(asked)
    ? choices.value
    : withCount(props.datasheet, choices.value, line.id, clamp(asked, line.min, mostOf(line)));
  choices.value = next;
  // The limits may leave the count as it was, and then nothing would draw the box again.
  const count = next[line.id] ?? 0;
  [box.checked, box.value] = [count > 0, String(count)];
}
</script>

<template>
  <fieldset :aria-label="`${datasheet.name} wargear`">
    <p v-if="!lines.length" class="small muted">It has no wargear to choose.</p>
    <div v-for="line in lines" :key="line.id" :style="{ marginLeft: `${line.depth * 10}px` }">
      <p v-if="line.kind === 'group'" class="small muted group">
        {{ [line.name, limitOf(line)].filter(Boolean).join(' · ') }}
      </p>
      <p v-else-if="isFixed(line)" class="fixed">{{ line.count }} × {{ line.name }}</p>
      <label v-else>
        <input
          :type="line.max === 1 ? 'checkbox' : 'number'"
          :min="line.min"
          :max="mostOf(line)"
          :checked="line.count > 0"
          :value="line.count"
          :aria-label="line.name"
          @change="take(line, $event)"
        />
        <span :class="{ muted: !line.count }">{{ line.name }}</span>
        <span v-if="line.points" class="small muted points">+{{ line.points }} pts</span>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 5px;
  min-height: 26px;
}
label input[type='number'] {
  flex: none;
  width: 48px;
  min-height: 24px;
  padding: 0 0 0 6px;
}
.group,
.fixed {
  margin-top: 4px;
}
.points {
  white-space: nowrap;
}
</style>
