<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef } from 'vue';
import { unique } from '@shared/base/lists';
import { PRESETS } from '@shared/games/warhammer-40k/modifiers/presets';
import { MOST_MODIFIERS, SIDES, type Modifier, type Side } from '@shared/games/warhammer-40k/modifiers/schema';
import { togglesOf } from '@shared/games/warhammer-40k/modifiers/toggles';
import { sentenceOf } from '@shared/games/warhammer-40k/modifiers/words';
import { same } from '@shared/model/merge';
import { useApp } from '../shared-stores/app';
import { blankModifier } from './drafts';

/** Modifiers in words, to add, edit and remove. With a `side`, it shows and adds only those of that side. */
const props = defineProps<{ modifiers: Modifier[]; owner: string; side?: Side; heldBy?: 'unit' | 'army' }>();
const emit = defineEmits<{ change: [modifiers: Modifier[], added?: Modifier] }>();
const ModifierDialog = defineAsyncComponent(() => import('./ModifierDialog.vue'));
const editing = shallowRef<Modifier>();
const toggles = computed(() => (props.side ? [props.side] : SIDES).flatMap((side) => togglesOf(props.modifiers, side)));

function add(start?: Partial<Modifier>): void {
  editing.value = {
    ...blankModifier(props.side ?? 'attack'),
    ...(props.heldBy === 'army' && { covers: 'army' }),
    ...start,
  };
}

function apply(modifier: Modifier): void {
  const at = props.modifiers.indexOf(editing.value!);
  editing.value = undefined;
  if (at < 0) emit('change', [...props.modifiers, modifier], modifier);
  else emit('change', props.modifiers.with(at, modifier));
}

/** A preset or a unit's modifier can be had again, but this may be the only copy of any other. */
async function remove(modifier: Modifier): Promise<void> {
  const isCopy = modifier.from || PRESETS.some((preset) => same(preset, modifier));
  if (isCopy || (await useApp().confirm(`Remove “${modifier.name}”?`, 'Remove')))
    emit(
      'change',
      props.modifiers.filter((each) => each !== modifier),
    );
}

defineExpose({ add });
</script>

<template>
  <div v-for="(toggle, t) in toggles" :key="t" class="modifier small" :class="{ wide: heldBy }">
    <div class="name">
      <slot :first="toggle[0]"
        ><b>{{ toggle[0].name }}</b></slot
      >
    </div>
    <div>
      <div v-for="(each, i) in toggle" :key="i" class="line">
        <span class="grow">{{ sentenceOf(each) }}</span>
        <button class="quiet" :aria-label="`Edit ${each.name}`" @click="editing = each">Edit</button>
        <button class="quiet" :aria-label="`Remove ${each.name}`" @click="remove(each)">✕</button>
      </div>
      <p v-for="text in unique(toggle.flatMap((each) => each.text || []))" :key="text" class="muted text">
        “{{ text }}”
      </p>
    </div>
  </div>
  <div v-if="modifiers.length < MOST_MODIFIERS && heldBy !== 'unit'" class="small">
    <button class="quiet" :aria-label="`Add a modifier: ${owner}`" @click="add()">Add a modifier…</button>
  </div>
  <ModifierDialog v-if="editing" :first="editing" :held-by="heldBy" @apply="apply" @close="editing = undefined" />
</template>

<style scoped>
.modifier {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px 10px;
  align-items: baseline;
  overflow-wrap: anywhere;
}
.wide {
  grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
}
.name,
.line {
  display: flex;
  align-items: baseline;
}
.text {
  white-space: pre-line;
}
</style>
