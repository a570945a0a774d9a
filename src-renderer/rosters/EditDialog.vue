<script setup lang="ts" generic="T extends { name: string }">
import { watch } from 'vue';
import { renamed } from '@shared/model/merge';
import type { Section } from '@shared/model/field';
import ModalDialog from '../components/ModalDialog.vue';
import TitleInput from '../components/TitleInput.vue';
import SectionForm from '../forms/SectionForm.vue';
import { useRosters } from './store';

defineProps<{
  section: Section;
  /** It cannot be removed. */
  needed?: boolean;
}>();
const own = defineModel<T>({ required: true });
const emit = defineEmits<{ close: []; remove: [] }>();
const rosters = useRosters();
// It edits by position, and an import can put something else there.
watch(
  () => rosters.importing,
  () => emit('close'),
  // Not in the middle of drawing, when its slots still read that position.
  { flush: 'post' },
);

function rename(name: string): void {
  own.value = rosters.opened.saved?.body.imported ? renamed(own.value, name) : { ...own.value, name };
}
</script>

<template>
  <ModalDialog :title="`Edit ${section.title.toLowerCase()}`" :width="480" @close="emit('close')">
    <SectionForm :model-value="{ own }" :section="section" spare @update:model-value="own = $event.own">
      <template #head>
        <TitleInput :label="`${section.title} name`" :name="own.name" @rename="rename" />
      </template>
      <template #tools><slot /></template>
    </SectionForm>
    <slot name="more" />
    <div class="row">
      <button class="primary" @click="emit('close')">Done</button>
      <span class="grow" />
      <button v-if="!needed" @click="emit('remove')">Remove {{ section.title.toLowerCase() }}</button>
    </div>
  </ModalDialog>
</template>
