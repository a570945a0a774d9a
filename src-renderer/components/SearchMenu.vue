<script lang="ts">
export interface Entry {
  label: string;
  detail?: string;
  choose(): void;
}

/** The entries that hold every word typed, first those with them all in their label, and best as whole words. */
export function matching<T extends Omit<Entry, 'choose'>>(entries: T[], query: string): T[] {
  const words = query.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const rankOf = (label: string): number => {
    const whole = label.toLowerCase().split(/[\s:(]+/);
    return Number(has(label)) + Number(words.every((word) => whole.includes(word)));
  };
  return entries
    .filter(({ label, detail }) => has(`${label} ${detail ?? ''}`))
    .map((entry) => ({ entry, rank: rankOf(entry.label) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ entry }) => entry);
}
</script>

<script setup lang="ts">
import { computed, nextTick, ref, useId, watch } from 'vue';

const props = defineProps<{
  label: string;
  placeholder?: string;
  search: (query: string) => Entry[];
  alwaysOpen?: boolean;
}>();
const id = useId();
const query = ref('');
const open = ref(false);
const active = ref(0);
const shown = computed(() => open.value || props.alwaysOpen);
const entries = computed(() => (shown.value ? props.search(query.value.trim()).slice(0, 100) : []));
watch(query, () => (active.value = 0));

async function step(by: number): Promise<void> {
  active.value = shown.value ? Math.max(0, Math.min(entries.value.length - 1, active.value + by)) : 0;
  open.value = true;
  await nextTick();
  document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' });
}

/** An open list takes the key, so that a dialog round it stays. */
function onEscape(event: KeyboardEvent): void {
  if (open.value && !props.alwaysOpen) event.preventDefault();
  open.value = false;
}

function choose(entry: Entry | undefined): void {
  if (!entry) return;
  [query.value, open.value] = ['', false];
  entry.choose();
}
</script>

<template>
  <div class="search">
    <input
      v-model="query"
      type="text"
      role="combobox"
      :aria-label="label"
      :placeholder="placeholder ?? label"
      :autofocus="alwaysOpen"
      :aria-expanded="entries.length > 0"
      :aria-controls="id"
      :aria-activedescendant="entries.length ? `${id}-${active}` : undefined"
      spellcheck="false"
      @click="step(0)"
      @input="open = true"
      @blur="open = false"
      @keydown.esc="onEscape"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter.prevent="choose(entries[active])"
    />
    <ul v-show="entries.length" :id="id" role="listbox" :aria-label="label" tabindex="-1" @mousedown.prevent>
      <li
        v-for="(entry, i) in entries"
        :id="`${id}-${i}`"
        :key="i"
        role="option"
        :aria-selected="i === active"
        @click="choose(entry)"
        @mousemove="active = i"
      >
        {{ entry.label }}
        <div class="small muted">{{ entry.detail }}</div>
      </li>
    </ul>
    <p v-if="shown && !entries.length" class="small muted">Nothing matches.</p>
  </div>
</template>

<style scoped>
input {
  width: 100%;
}
ul {
  max-height: v-bind("alwaysOpen ? '56vh' : '240px'");
  margin-top: 3px;
  padding: 2px;
  overflow: auto;
  list-style: none;
  border: 1px solid var(--edge);
  border-radius: 6px;
}
li {
  padding: 4px 7px;
  border-radius: 4px;
  cursor: pointer;
}
li[aria-selected='true'] {
  background: var(--tint);
}
</style>
