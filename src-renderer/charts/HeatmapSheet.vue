<script setup lang="ts">
import { computed, onDeactivated, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { clamp } from '@shared/base/lists';
import { same } from '@shared/model/merge';
import type { Heatmap, Spot } from '@shared/tables/chart';
import { cellBoxes, placeAt, sheetOf } from '@shared/tables/draw/heatmap-layout';
import { legendOf } from '@shared/tables/draw/heatmap-legend';
import { HeatmapParts } from '@shared/tables/draw/heatmap-parts';
import { Ruler, type Box } from '@shared/tables/draw/shapes';
import { useApp } from '../shared-stores/app';
import CellBitmap from './CellBitmap.vue';
import CellTip from './CellTip.vue';
import { inPixels } from './pixels';
import ShapeCanvas from './ShapeCanvas.vue';

const props = defineProps<{ chart: Heatmap; width: number; label: string; selected?: Spot }>();
const emit = defineEmits<{ pick: [spot: Spot] }>();

/** A taller panel scrolls by itself, so that what follows it stays in reach. */
const TALLEST = 1100;
/** Only the cells in view are painted, with up to this much around them. */
const STEP = 200;
/** From this many squeezed cells, one shape each would stall the window. */
const BITMAP_FROM = 3000;
const [SCROLLBAR, BUTTON] = [12, 110];

const app = useApp();
const frame = useTemplateRef('frame');
const ruler = new Ruler();
const whole = ref(false);
const roomy = computed(() => sheetOf(props.chart, props.width - SCROLLBAR, ruler));
const isLarge = computed(() => roomy.value.width > props.width || roomy.value.panels[0].height > TALLEST);
const scrolls = computed(() => isLarge.value && !whole.value);
const sheet = computed(() =>
  isLarge.value && whole.value ? sheetOf(props.chart, props.width, ruler, true) : roomy.value,
);
const parts = computed(() => new HeatmapParts(props.chart, sheet.value, app.palette, ruler));
const legendWidth = computed(() => props.width - (isLarge.value ? BUTTON : 0));
const legend = computed(() => legendOf(props.chart, legendWidth.value, app.palette, ruler));
const isBitmap = computed(() => {
  const { columns, rows } = sheet.value;
  return (
    columns.squeezed && rows.squeezed && props.chart.panels.length * props.chart.panels[0].values.length >= BITMAP_FROM
  );
});

const [left, top] = [ref(0), ref(0)];
const hovered = shallowRef<Spot>();
const pointer = shallowRef({ x: 0, y: 0 });

function follow(): void {
  const { scrollLeft = 0, scrollTop = 0 } = frame.value ?? {};
  [left.value, top.value] = [scrollLeft, scrollTop].map((at) => Math.floor(at / STEP) * STEP);
  hovered.value = undefined;
}
watch(sheet, follow, { flush: 'post' });
watch(sheet, () => (hovered.value = undefined));
// A screen that is put away loses its scroll positions.
onDeactivated(() => ([left.value, top.value, hovered.value] = [0, 0, undefined]));

/** The part of a panel's cells that is worth painting. */
function inView(cells: Box): Box {
  if (!scrolls.value) return { ...cells, left: 0, top: 0 };
  const span = (from: number, size: number, most: number): number[] =>
    [from - STEP, from + size + 2 * STEP].map((edge) => Math.round(clamp(edge, 0, most)));
  const [x, right] = span(left.value, props.width, cells.width);
  const [y, bottom] = span(top.value - cells.top, screen.height, cells.height);
  return { left: x, top: y, width: right - x, height: bottom - y };
}

const boxes = computed(() => cellBoxes(sheet.value));
const panels = computed(() =>
  boxes.value.map((cells, panel) => {
    const { gutter, head, visible } = sheet.value;
    const part = inView(cells);
    return {
      size: { width: cells.width, height: cells.height },
      titles: { shapes: parts.value.titles(panel), box: { left: 0, top: 0, width: visible, height: head } },
      columns: { shapes: parts.value.columnLabels(part), box: { ...part, top: 0, height: head } },
      rows: { shapes: parts.value.rowLabels(part), box: { ...part, left: 0, width: gutter } },
      cells: { shapes: isBitmap.value || !part.height ? [] : parts.value.cells(panel, part), box: part },
    };
  }),
);

function spotAt({ currentTarget, clientX, clientY }: MouseEvent, panel: number): Spot {
  const corner = (currentTarget as Element).getBoundingClientRect();
  const { columns, rows } = sheet.value;
  return { panel, x: placeAt(columns, clientX - corner.left), y: placeAt(rows, clientY - corner.top) };
}

function hover(event: MouseEvent, panel: number): void {
  const spot = spotAt(event, panel);
  if (!same(spot, hovered.value)) hovered.value = spot;
  pointer.value = { x: event.clientX, y: event.clientY };
}

function pick(event: MouseEvent, panel: number): void {
  // The second click of a double click would land on whatever the first one opened.
  if (event.detail < 2) emit('pick', spotAt(event, panel));
}
</script>

<template>
  <div class="legend" :style="inPixels({ minHeight: legend.height })">
    <ShapeCanvas :shapes="legend.shapes" :box="{ left: 0, top: 0, width: legendWidth, height: legend.height }" />
    <button v-if="isLarge" class="small" :aria-pressed="whole" @click="whole = !whole">Fit all cells</button>
  </div>
  <div
    ref="frame"
    :class="{ scrolls }"
    v-bind="scrolls ? { tabindex: 0, role: 'group', 'aria-label': 'Heatmap' } : {}"
    @scroll="follow"
  >
    <div
      class="sheet"
      role="img"
      :aria-label="label"
      :data-boxes="JSON.stringify(boxes)"
      :style="inPixels({ width: sheet.width, height: sheet.height })"
    >
      <div v-for="(panel, i) in panels" :key="i" class="panel" :style="inPixels(sheet.panels[i])">
        <div class="head" :style="inPixels({ height: sheet.head })">
          <div class="side" :style="inPixels({ width: sheet.gutter })"><ShapeCanvas v-bind="panel.titles" /></div>
          <div><ShapeCanvas v-bind="panel.columns" /></div>
        </div>
        <div>
          <div class="side" :style="inPixels({ width: sheet.gutter })"><ShapeCanvas v-bind="panel.rows" /></div>
          <div
            class="cells"
            :style="inPixels(panel.size)"
            @mousemove="hover($event, i)"
            @mouseleave="hovered = undefined"
            @click="pick($event, i)"
          >
            <CellBitmap v-if="isBitmap" :chart="chart" :panel="i" :palette="app.palette" />
            <ShapeCanvas v-else v-bind="panel.cells" />
            <div v-if="selected?.panel === i" class="ring selected" :style="inPixels(parts.cellBox(selected))" />
            <div v-if="hovered?.panel === i" class="ring" :style="inPixels(parts.cellBox(hovered))" />
          </div>
        </div>
      </div>
    </div>
  </div>
  <CellTip v-if="hovered" :chart="chart" :spot="hovered" :pointer="pointer" />
</template>

<style scoped>
.legend {
  position: relative;
  display: flex;
  align-items: start;
  justify-content: end;
}
.scrolls {
  overflow: auto;
  max-height: calc(100vh - 150px);
}
.sheet {
  position: relative;
  isolation: isolate;
}
.panel,
.ring {
  position: absolute;
}
.panel > div {
  display: flex;
}
.panel > div > div {
  position: relative;
  flex: none;
}
.head {
  position: sticky;
  /* Up against the edge of whatever scrolls, past its padding. */
  top: -14px;
  z-index: 2;
  background: var(--paper);
}
.scrolls .head {
  top: 0;
}
.panel > div > .side {
  position: sticky;
  left: 0;
  z-index: 1;
  background: var(--paper);
}
.cells {
  cursor: pointer;
}
.ring {
  outline: 1px solid var(--ink);
  outline-offset: -1px;
  pointer-events: none;
}
.selected {
  outline: 2px solid var(--ink);
  outline-offset: -3px;
  box-shadow: inset 0 0 0 4px var(--paper);
}
</style>
