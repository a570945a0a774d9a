<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { RerollTurns } from '@shared/games/kill-team/coach/at-once';
import { FIGHT_COLUMNS, FIGHTERS } from '@shared/games/kill-team/coach/melee';
import type { Turn } from '@shared/games/kill-team/coach/schema';
import FaceEntry from './FaceEntry.vue';
import OptionTable from './OptionTable.vue';

/** `turns` answers `taken`. */
const props = defineProps<{ turns: RerollTurns; taken: Turn[] }>();
const emit = defineEmits<{ play: [turns: Turn[]] }>();

/** The option that waits for its new face: the best, unless the user picks another. */
const chosen = ref(0);
watch(
  () => props.turns,
  () => (chosen.value = 0),
);
const next = computed(() => props.turns.prompt?.options[chosen.value]);
const done = computed(() => props.taken.slice(0, props.turns.log.length));

function take(reroll?: Turn['reroll']): void {
  emit('play', [...done.value, { who: props.turns.prompt!.who, ...(reroll && { reroll }) }]);
}

function pick(place: number): void {
  chosen.value = place;
  if (!next.value?.reroll) take();
}

function enter([face]: number[]): void {
  if (face) take({ ...next.value!.reroll!, face });
}
</script>

<template>
  <section class="card" aria-label="Re-rolls">
    <div class="row">
      <h2 class="grow">Re-rolls</h2>
      <button type="button" :disabled="!done.length" @click="emit('play', done.slice(0, -1))">Undo turn</button>
    </div>
    <p class="lead" role="status">{{ turns.prompt?.title ?? 'The re-rolls are over.' }}</p>
    <div v-if="turns.prompt && next" class="columns">
      <div class="stack">
        <template v-if="next.reroll">
          <p>{{ next.label }}.</p>
          <FaceEntry label="New face" :faces="[]" :most="1" @enter="enter" />
        </template>
        <p v-else>
          <button type="button" @click="take()">{{ FIGHTERS[turns.prompt.who] }} passes</button>
        </p>
        <p class="small muted">Figures are the {{ FIGHTERS[turns.prompt.who].toLowerCase() }}'s.</p>
      </div>
      <OptionTable
        label="Next"
        :columns="FIGHT_COLUMNS"
        :options="turns.prompt.options"
        :chosen="chosen"
        @pick="pick"
      />
    </div>
    <ol v-if="turns.log.length" aria-label="Turns so far">
      <li v-for="(line, i) in turns.log" :key="i">{{ line }}</li>
    </ol>
  </section>
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
}
</style>
