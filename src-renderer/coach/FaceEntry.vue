<script setup lang="ts">
import { ref } from 'vue';
import { plural } from '@shared/base/words';
import DieFace from './DieFace.vue';

const props = defineProps<{ label: string; faces: number[]; most: number }>();
const emit = defineEmits<{ enter: [faces: number[]] }>();
const problem = ref('');

function enter(faces: number[]): void {
  problem.value = '';
  emit('enter', faces);
}

function type(event: Event): void {
  const box = event.target as HTMLInputElement;
  const typed = box.value.replace(/[\s,]/g, '');
  const stray = typed.match(/[^1-6]/u);
  if (stray) problem.value = `"${stray[0]}" is not a face. Type digits from 1 to 6.`;
  else if (typed.length > props.most)
    problem.value = `There ${props.most === 1 ? 'is' : 'are'} only ${plural(props.most, 'die', 'dice')} to roll.`;
  else enter([...typed].map(Number));
  if (problem.value || props.most === 1) box.value = props.faces.join('');
}
</script>

<template>
  <div class="row fields">
    <label class="field">
      <span>{{ label }}</span>
      <input type="text" inputmode="numeric" :value="faces.join('')" placeholder="Type 1 to 6" @input="type" />
    </label>
    <div class="row tight" role="group" :aria-label="`${label}: pick`">
      <button
        v-for="face in 6"
        :key="face"
        type="button"
        tabindex="-1"
        data-repeats
        :aria-label="`Rolled ${face}`"
        :disabled="faces.length >= most"
        @click="enter([...faces, face])"
      >
        <DieFace :face="face" />
      </button>
    </div>
  </div>
  <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
</template>

<style scoped>
input {
  width: 120px;
}
input:not(:placeholder-shown) {
  letter-spacing: 0.2em;
}
button {
  --die: 26px;
  padding: 0;
  border: 0;
  background: none;
}
button:hover:enabled {
  color: var(--accent);
}
</style>
