<script setup lang="ts">
import { ref } from 'vue';
import { listed, plural } from '@shared/base/words';
import type { Plan } from '@shared/games/kill-team/plan/schema';
import ModalDialog from '../components/ModalDialog.vue';
import { useApp } from '../shared-stores/app';
import { shelfOf } from '../shared-stores/documents';
import { usePlan } from './store';

const emit = defineEmits<{ close: [] }>();
const app = useApp();
const store = usePlan();
const { all, save, remove } = shelfOf('plan');
const name = ref('');

async function keep(): Promise<void> {
  const namesake = all.value.find((saved) => saved.name === name.value.trim());
  if (namesake && !(await app.confirm(`Replace the saved “${namesake.name}”?`, 'Replace'))) return;
  await save(name.value.trim(), store.plan, namesake?.id);
  name.value = '';
}

function open(plan: Plan): void {
  store.open(plan);
  emit('close');
}

const detailOf = ({ attackers, targets }: Plan): string =>
  `${plural(attackers.length, 'attacker')} against ${listed(targets.map((target) => target.name))}`;
</script>

<template>
  <ModalDialog title="Saved plans" :width="520" @close="emit('close')">
    <form class="row fields" @submit.prevent="keep">
      <label class="field grow"
        ><span>Save this plan as</span><input v-model="name" type="text" maxlength="200" autofocus
      /></label>
      <button class="primary" :disabled="!name.trim()">Save</button>
    </form>
    <ul v-if="all.length" class="choices">
      <li v-for="saved in all" :key="saved.id" class="row">
        <button class="grow" @click="open(saved.body)">
          <span class="clip">{{ saved.name }}</span>
          <span class="small muted clip">{{ detailOf(saved.body) }}</span>
        </button>
        <span><button class="quiet" :aria-label="`Delete ${saved.name}`" @click="remove(saved)">Delete</button></span>
      </li>
    </ul>
    <p v-else class="muted">Nothing is saved yet. Name this plan to keep it.</p>
  </ModalDialog>
</template>
