<script setup lang="ts">
import { computed } from 'vue';
import type { Plan, PlanTarget } from '@shared/games/kill-team/plan/schema';
import ModalDialog from '../components/ModalDialog.vue';
import SectionForm from '../forms/SectionForm.vue';
import { NEW_MELEE } from './example';
import { targetSection } from './sections';
import WeaponForm from './WeaponForm.vue';

const props = defineProps<{ plan: Plan }>();
const emit = defineEmits<{ close: [] }>();
const who = defineModel<PlanTarget>({ required: true });
const section = computed(() => targetSection(props.plan, who.value));
const model = computed({
  get: (): { defender: PlanTarget } => ({ defender: who.value }),
  set: (next: { defender: PlanTarget }): void => void (who.value = next.defender),
});

function setMelee(melee: PlanTarget['melee']): void {
  who.value = { ...who.value, melee };
}
</script>

<template>
  <ModalDialog :title="who.name" :width="880" @close="emit('close')">
    <div class="columns">
      <SectionForm v-model="model" :section="section" spare />
      <WeaponForm
        v-if="who.melee"
        :model-value="who.melee"
        title="Melee weapon"
        used-in="retaliating"
        @update:model-value="setMelee"
      >
        <template #tools>
          <button class="quiet" aria-label="Remove melee weapon" @click="setMelee(undefined)">✕</button>
        </template>
      </WeaponForm>
      <div v-else class="row">
        <p class="muted">It rolls no dice when it is fought.</p>
        <button @click="setMelee(NEW_MELEE)">Add a melee weapon</button>
      </div>
    </div>
  </ModalDialog>
</template>
