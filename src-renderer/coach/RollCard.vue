<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { showHand } from '@shared/games/kill-team/coach/dice';
import type { RollAdvice } from '@shared/games/kill-team/coach/roll';
import type { Roll } from '@shared/games/kill-team/coach/schema';
import ChoiceBar from '../components/ChoiceBar.vue';
import DiceRow from './DiceRow.vue';
import FaceEntry from './FaceEntry.vue';
import HandEntry from './HandEntry.vue';
import OptionTable from './OptionTable.vue';
import RetainSteps from './RetainSteps.vue';

/** `advice` answers `advised`, which is a moment behind the model while the user types. */
const props = defineProps<{ title: string; advice: RollAdvice; advised: Roll }>();
const roll = defineModel<Roll>({ required: true });
const MOST_LINES = 6;
const WAYS = ['Faces', 'Crits and normals'] as const;

const opening = computed(() => props.advice.openings[props.advice.opening]);
const unrolled = computed(() => ({ crits: opening.value.crits, locked: opening.value.locked }));
const faces = computed(() => roll.value.faces.slice(0, opening.value.rolled));
const done = computed(() => (props.advised.hand ? [] : (props.advised.rerolls ?? [])));

/** A re-roll that the user has picked over the advice, until its face is entered. */
const picked = ref<number>();
watch(
  () => props.advice,
  () => (picked.value = undefined),
);
const keepAt = computed(() => props.advice.rerolls.findIndex(({ reroll }) => !reroll));
const chosen = computed(() => picked.value ?? (props.advice.hand ? keepAt.value : 0));
const next = computed(() => props.advice.rerolls[chosen.value]);
const marked = computed(() => next.value?.reroll && next.value.reroll.die + props.advice.size - opening.value.rolled);
const result = computed(() => (next.value?.reroll ? undefined : props.advice.hand));

function setWay(way: (typeof WAYS)[number]): void {
  const count = (result: string): number => props.advice.dice.filter((die) => die.result === result).length;
  const cursed = props.advice.hand?.cursed ?? 0;
  const hand = { crits: count('crit'), normals: count('normal'), cursed, asRolled: true };
  if (way === 'Faces' ? roll.value.hand : !roll.value.hand)
    roll.value = { ...roll.value, line: undefined, hand: way === 'Faces' ? undefined : hand };
}

function setOpening(place: number): void {
  const { crits, locked } = props.advice.openings[place];
  roll.value = { unrolled: { crits, locked }, faces: roll.value.faces, hand: roll.value.hand };
}

function setRerolls(rerolls: Roll['rerolls']): void {
  roll.value = { unrolled: unrolled.value, faces: props.advised.faces, rerolls };
}

function pickReroll(place: number): void {
  picked.value = place;
  if (place === keepAt.value) roll.value = { ...roll.value, kept: true };
}

function enterReroll([face]: number[]): void {
  if (face) setRerolls([...done.value, { ...next.value.reroll!, face }]);
}
</script>

<template>
  <section class="card" :aria-label="title">
    <div class="row">
      <h2>{{ title }}</h2>
      <p class="grow lead cool" role="status">{{ result && showHand(result) }}</p>
      <ChoiceBar
        v-if="advice.size"
        label="Enter as"
        :options="WAYS"
        :model-value="roll.hand ? WAYS[1] : WAYS[0]"
        @update:model-value="setWay"
      />
    </div>
    <p v-for="note in advice.notes" :key="note" class="small warm">{{ note }}</p>
    <p v-if="!advice.size" class="muted">There are no dice to roll.</p>
    <template v-else-if="opening">
      <div class="columns">
        <div class="stack">
          <HandEntry
            v-if="roll.hand"
            :model-value="roll.hand"
            :size="advice.size"
            :cursed="advice.cursed"
            @update:model-value="roll = { ...roll, line: undefined, hand: $event }"
          />
          <FaceEntry
            v-else-if="opening.rolled"
            label="Faces rolled"
            :faces="faces"
            :most="opening.rolled"
            @enter="roll = { unrolled, faces: $event }"
          />
          <DiceRow label="Dice" :dice="advice.dice" :marked="marked" :waiting="advice.size - advice.dice.length" />
        </div>
        <OptionTable
          label="Before the roll"
          :columns="advice.columns"
          :options="advice.openings"
          :chosen="advice.opening"
          @pick="setOpening"
        />
      </div>

      <div v-if="advice.rerolled.length || advice.rerolls.some(({ reroll }) => reroll)" class="columns stage">
        <div class="stack">
          <h3>Re-roll</h3>
          <p v-for="(told, i) in advice.rerolled" :key="i" class="muted">
            {{ told }}
            <button v-if="i === done.length - 1" type="button" class="quiet" @click="setRerolls(done.slice(0, -1))">
              Undo re-roll
            </button>
          </p>
          <p class="lead">{{ next.label }}.</p>
          <FaceEntry v-if="next.reroll" label="New face" :faces="[]" :most="1" @enter="enterReroll" />
        </div>
        <OptionTable
          label="Next"
          :columns="advice.columns"
          :options="advice.rerolls"
          :chosen="chosen"
          @pick="pickReroll"
        />
      </div>

      <div v-if="result && (advice.steps.length || advice.unused.length)" class="columns stage">
        <div class="stack">
          <h3>Retain</h3>
          <RetainSteps :advice="advice" />
        </div>
        <OptionTable
          label="Ways to retain"
          :columns="advice.columns"
          :options="advice.lines.slice(0, MOST_LINES)"
          :chosen="advised.line ?? 0"
          @pick="roll = { ...roll, line: $event }"
        />
      </div>
    </template>
  </section>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}
.stage {
  padding-top: 8px;
  border-top: 1px solid var(--rule);
}
</style>
