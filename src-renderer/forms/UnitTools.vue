<script setup lang="ts">
import { computed } from 'vue';
import { getAt, setAt } from '@shared/base/paths';
import { withoutLostModels } from '@shared/games/warhammer-40k/modifiers/brought';
import { MOST_GROUPS, MOST_WEAPONS, type Group, type WarhammerScenario } from '@shared/games/warhammer-40k/schema';

/** `path` is that of one weapon or one group of the target. */
const props = defineProps<{ path: string; title: string }>();
const scenario = defineModel<WarhammerScenario>({ required: true });
const LEADER: Group = { models: 1, toughness: 4, save: 3, invulnerable: 4, wounds: 5, character: true };

const isWeapon = computed(() => props.path.startsWith('weapons'));
const listPath = computed(() => (isWeapon.value ? 'weapons' : 'target.others'));
const list = computed(() => (getAt(scenario.value, listPath.value) ?? []) as object[]);
/** The target's own group stands before the list of others. */
const at = computed(() => (props.path === 'target' ? -1 : Number(props.path.split('.').at(-1))));
const isLast = computed(() => at.value === list.value.length - 1);
const keywords = computed(() => ((getAt(scenario.value, `${props.path}.keywords`) ?? []) as string[]).join(', '));

const setList = (next: object[]): void =>
  void (scenario.value = withoutLostModels(scenario.value, setAt(scenario.value, listPath.value, next)));

function setKeywords(event: Event): void {
  const words = (event.target as HTMLInputElement).value
    .split(',')
    .map((word) => word.trim().toUpperCase())
    .filter(Boolean);
  scenario.value = setAt(scenario.value, `${props.path}.keywords`, words);
}
</script>

<template>
  <input
    v-if="!isWeapon"
    type="text"
    :aria-label="`${title} Keywords`"
    placeholder="Keywords: INFANTRY, FLY"
    :value="keywords"
    spellcheck="false"
    @change="setKeywords"
  />
  <div class="row tight">
    <button
      v-if="isLast && isWeapon && list.length < MOST_WEAPONS"
      class="quiet"
      @click="setList([...list, { ...list[at], name: undefined }])"
    >
      Add a weapon
    </button>
    <button
      v-if="isLast && !isWeapon && list.length < MOST_GROUPS - 1"
      class="quiet"
      @click="setList([...list, LEADER])"
    >
      Add a leader or group
    </button>
    <button
      v-if="at > 0"
      class="quiet"
      :aria-label="`Move earlier: ${title}`"
      @click="setList(list.with(at - 1, list[at]).with(at, list[at - 1]))"
    >
      Move earlier
    </button>
    <button
      v-if="isWeapon ? list.length > 1 : at >= 0"
      class="quiet"
      :aria-label="`Remove ${title}`"
      @click="setList(list.toSpliced(at, 1))"
    >
      Remove
    </button>
  </div>
</template>
