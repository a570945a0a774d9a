<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue';
import { LIMITS } from '@shared/base/limits';
import { blockReport, blockText, isInline, type Block } from '@shared/publish/block';
import type { Worked } from '@shared/publish/source';
import { svgOf } from '@shared/tables/draw/standalone-chart';
import { FORMAT_FILES, FORMATS, writeText, type Format } from '@shared/tables/formats';
import type { Report } from '@shared/tables/report';
import { discordMessages } from '@shared/tables/writers/discord';
import { checkCellCount } from '@shared/analysis/sweep/sweep';
import SelectField from '../components/SelectField.vue';
import { useNotes } from '../notes/store';
import { remembered } from '../remembered';
import { useApp } from '../shared-stores/app';
import { pngOf } from './png';
import { saveExport } from './save';

const props = defineProps<{ block: Block; worked: Worked }>();
const emit = defineEmits<{ added: []; exported: [] }>();
const app = useApp();
const notes = useNotes();
const show = computed(() => props.block.look.show);
const inline = computed(() => isInline(props.block.look));
const chosen = remembered<Record<string, Format | 'png'>>('export formats', { table: 'markdown', chart: 'png' });
const format = computed(() => chosen.value[show.value]);
const formats = computed((): (readonly [Format | 'png', string])[] =>
  show.value === 'chart'
    ? [
        ['png', 'PNG'],
        ['svg', 'SVG'],
      ]
    : FORMATS.filter((each) => each !== 'svg').map((each) => [each, FORMAT_FILES[each].name]),
);
const report = (): Report => blockReport(props.worked, props.block.look);
const target = ref(notes.stored?.id);
/** A table too long for one Discord message is copied a message at a time. */
const discord = shallowRef<{ messages: string[]; next: number }>();
watch([() => props.block, format], () => (discord.value = undefined));

async function copyMessage(): Promise<void> {
  const { messages, next } = discord.value ?? { messages: [...discordMessages(report())], next: 0 };
  await app.copy(messages[next]);
  if (messages.length === 1) return;
  discord.value = { messages, next: (next + 1) % messages.length };
  app.tell(`Copied message ${next + 1} of ${messages.length}. Discord takes 2,000 characters at a time.`);
}

async function copy(): Promise<void> {
  if (inline.value) return app.copy(blockText(props.worked, props.block.look).text);
  if (format.value === 'svg') return app.copy(svgOf(report().chart!()));
  if (format.value === 'png') {
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': await pngOf(report().chart!()) })]);
    return app.tell('Copied.');
  }
  if (format.value === 'xlsx') return;
  const [{ size, columns }] = report().tables;
  checkCellCount(size * columns.length, LIMITS.noteCells, 'a copy. Save it as a file instead');
  if (format.value === 'discord') return copyMessage();
  const text = [...writeText(report(), format.value)].join('');
  await app.copy(text, format.value === 'html' ? text : undefined);
}

async function save(): Promise<void> {
  const { title, chart } = report();
  const isSaved = await saveExport(
    title,
    format.value === 'png'
      ? { kind: 'png', bytes: new Uint8Array(await (await pngOf(chart!())).arrayBuffer()) }
      : { kind: 'block', block: props.block, format: format.value },
  );
  if (isSaved) emit('exported');
}

async function add(): Promise<void> {
  const name = await notes.add(props.block, target.value);
  emit('added');
  app.tell(`Added to “${name}”, on the Notes screen.`);
}
</script>

<template>
  <div class="row fields">
    <SelectField v-if="!inline" v-model="chosen[show]" label="Format" :options="formats" />
    <button class="primary" :disabled="format === 'xlsx'" @click="copy().then(() => emit('exported'))">
      {{ discord ? `Copy message ${discord.next + 1} of ${discord.messages.length}` : 'Copy' }}
    </button>
    <button v-if="!inline" @click="save">Save…</button>
    <span class="grow" />
    <SelectField
      v-model="target"
      label="Note"
      :options="[[undefined, 'a new note'], ...notes.all.map(({ id, name }) => [id, name] as const)]"
    />
    <button @click="add">Add to note</button>
  </div>
</template>
