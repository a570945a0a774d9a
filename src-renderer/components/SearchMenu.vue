<script lang="ts">
import type { Searchable } from './matching';

export interface Entry extends Searchable {
  choose(): void;
}

export { matching } from './matching';
</script>

<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui';
import { computed, ref, useId, useTemplateRef, watch } from 'vue';

// Built on reka-ui's Listbox: its Combobox hides the rest of the page from screen readers while it is open, and this
// list sits in the page, in some dialogs for good.
const props = defineProps<{
  label: string;
  placeholder?: string;
  search: (query: string) => Entry[];
  alwaysOpen?: boolean;
  /** More entries may be on their way. */
  pending?: boolean;
}>();
const id = useId();
const listbox = useTemplateRef('listbox');
const query = defineModel<string>('query', { default: '' });
const open = ref(false);
const shown = computed(() => open.value || props.alwaysOpen);
const entries = computed(() => (shown.value ? props.search(query.value.trim()).slice(0, 100) : []));

/** Enter always has an entry to take. */
function keepHighlight(): void {
  if (!listbox.value?.highlightedElement?.isConnected) listbox.value?.highlightFirstItem();
}
watch(entries, keepHighlight, { flush: 'post' });

/** Enter waits for the entries that are on their way, since a quick typist is ahead of them. */
let isEnterHeld = false;
function holdEnter(event: KeyboardEvent): void {
  isEnterHeld = event.key === 'Enter' && Boolean(props.pending) && !entries.value.length;
}
watch(entries, ([first]) => {
  if (isEnterHeld && first) choose(first);
  isEnterHeld &&= !first && Boolean(props.pending);
});

/** An open list takes the key, so that a dialog round it stays. */
function onEscape(event: KeyboardEvent): void {
  if (open.value && !props.alwaysOpen) event.preventDefault();
  open.value = false;
}

function choose(entry: Entry): void {
  [query.value, open.value] = ['', false];
  entry.choose();
}
</script>

<template>
  <!-- The captured events are kept from the list: Home and End move the caret, and the highlight outlasts the pointer. -->
  <ListboxRoot ref="listbox" highlight-on-hover @keydown.home.end.capture.stop @pointerleave.capture.stop>
    <ListboxFilter
      v-model="query"
      role="combobox"
      :aria-label="label"
      :placeholder="placeholder ?? label"
      :autofocus="alwaysOpen"
      :aria-expanded="entries.length > 0"
      :aria-controls="id"
      :style="{ anchorName: `--${id}` }"
      spellcheck="false"
      @focus="keepHighlight"
      @click="open = true"
      @input="open = true"
      @blur="open = false"
      @keydown="holdEnter"
      @keydown.esc="onEscape"
      @keydown.down.up="open = true"
    />
    <ListboxContent
      v-show="entries.length"
      :id="id"
      class="entries"
      :class="{ floating: !alwaysOpen }"
      :style="{ positionAnchor: `--${id}` }"
      :aria-label="label"
      @mousedown.prevent
    >
      <!-- An item is drawn once, so its key holds its text. -->
      <ListboxItem
        v-for="(entry, i) in entries"
        :key="`${i} ${entry.label} ${entry.detail}`"
        :value="i"
        @select.prevent="choose(entry)"
      >
        {{ entry.label }}
        <div class="small muted">{{ entry.detail }}</div>
      </ListboxItem>
    </ListboxContent>
    <p
      v-if="shown && !entries.length"
      class="small muted"
      :class="{ 'entries floating': !alwaysOpen }"
      :style="{ positionAnchor: `--${id}` }"
    >
      {{ pending ? 'Searching…' : 'Nothing matches.' }}
    </p>
  </ListboxRoot>
</template>

<style scoped>
input {
  width: 100%;
}
:deep(.entries) {
  max-height: 56vh;
  margin-top: 3px;
  padding: 2px;
  overflow: auto;
  border: 1px solid var(--edge);
  border-radius: 6px;
}
/* Out of the flow, so that closing it never moves the control that is being clicked. */
:deep(.floating) {
  position: fixed;
  z-index: 5;
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-block,
    flip-inline,
    flip-block flip-inline;
  width: max(anchor-size(width), 260px);
  max-height: 44vh;
  margin-block: 3px;
  background: var(--paper);
  box-shadow: 0 6px 20px #0004;
}
p.floating {
  padding: 6px 9px;
}
:deep([role='option']) {
  padding: 4px 7px;
  border-radius: 4px;
  cursor: pointer;
}
:deep([data-highlighted]) {
  background: var(--tint);
}
</style>
