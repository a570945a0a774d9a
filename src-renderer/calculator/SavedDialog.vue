<script setup lang="ts">
import { ref } from 'vue';
import { KIND_NAMES } from '@shared/games/kinds';
import type { Saved } from '@shared/documents';
import { kindOf } from '@shared/games/scenario';
import ModalDialog from '../components/ModalDialog.vue';
import { useApp } from '../shared-stores/app';
import { useCalculator } from './store';
import { shelfOf } from '../shared-stores/documents';

const emit = defineEmits<{ close: [] }>();
const app = useApp();
const calculator = useCalculator();
const { all, save, remove } = shelfOf('scenario');
const name = ref('');

async function keep(): Promise<void> {
  const namesake = all.value.find((saved) => saved.name === name.value.trim());
  if (namesake && !(await app.confirm(`Replace the saved “${namesake.name}”?`, 'Replace'))) return;
  await save(name.value.trim(), calculator.pair, namesake?.id);
  name.value = '';
}

function open({ body }: Saved<'scenario'>): void {
  calculator.open(body.a, body.b);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Saved scenarios" :width="520" @close="emit('close')">
    <form class="row fields" @submit.prevent="keep">
      <label class="field grow"
        ><span>Save this scenario as</span><input v-model="name" type="text" maxlength="200" autofocus
      /></label>
      <button class="primary" :disabled="!name.trim()">Save</button>
    </form>
    <ul v-if="all.length" class="choices">
      <li v-for="saved in all" :key="saved.id" class="row">
        <button class="grow" @click="open(saved)">
          <span class="clip">{{ saved.name }}</span>
          <span class="small muted"
            >{{ KIND_NAMES[kindOf(saved.body.a)] }}{{ saved.body.b ? ', A against B' : '' }}</span
          >
        </button>
        <span><button class="quiet" :aria-label="`Delete ${saved.name}`" @click="remove(saved)">Delete</button></span>
      </li>
    </ul>
    <p v-else class="muted">Nothing is saved yet. Name this scenario to keep it.</p>
  </ModalDialog>
</template>
