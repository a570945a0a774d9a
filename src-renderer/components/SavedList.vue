<script setup lang="ts" generic="K extends DocumentKind">
import { ref } from 'vue';
import type { Body, DocumentKind } from '@shared/documents';
import { useApp } from '../shared-stores/app';
import { shelfOf } from '../shared-stores/documents';
import ModalDialog from './ModalDialog.vue';

/** Saves what is on screen under a name, and opens or deletes what was saved before. */
const props = defineProps<{ kind: K; current: Body<K>; detailOf: (body: Body<K>) => string }>();
const emit = defineEmits<{ close: []; open: [body: Body<K>] }>();
const app = useApp();
const { all, save, remove } = shelfOf(props.kind);
const name = ref('');

async function keep(): Promise<void> {
  const namesake = all.value.find((saved) => saved.name === name.value.trim());
  if (namesake && !(await app.confirm(`Replace the saved “${namesake.name}”?`, 'Replace'))) return;
  await save(name.value.trim(), props.current, namesake?.id);
  name.value = '';
}

function open(body: Body<K>): void {
  emit('open', body);
  emit('close');
}
</script>

<template>
  <ModalDialog :title="`Saved ${kind}s`" :width="520" @close="emit('close')">
    <form class="row fields" @submit.prevent="keep">
      <label class="field grow"
        ><span>Save this {{ kind }} as</span><input v-model="name" type="text" maxlength="200" autofocus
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
    <p v-else class="muted">Nothing is saved yet. Name this {{ kind }} to keep it.</p>
  </ModalDialog>
</template>
