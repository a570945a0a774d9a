<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { PARTS, sourceOf, type Part } from '@shared/analysis/changes/changes';
import { LIMITS } from '@shared/base/limits';
import { unique } from '@shared/base/lists';
import { listed, plural, showTime } from '@shared/base/words';
import type { Roster } from '@shared/games/roster';
import ModalDialog from '../components/ModalDialog.vue';
import SelectField from '../components/SelectField.vue';
import { useLive } from '../live';
import RosterSelect from '../matchups/RosterSelect.vue';
import ChangesPart from './ChangesPart.vue';
import { changesOver } from './kept-imports';
import { useRosters } from './store';

/** Without a roster's id, it starts on all of them. Without a time, on the last import that changed any. */
const props = defineProps<{ rosterId?: number; since?: string }>();
const emit = defineEmits<{ close: [] }>();
const rosters = useRosters();
const TITLES: Record<Part, string> = { stats: 'Stats', wording: 'Wording', figures: 'Figures that moved most' };

const chosen = ref(props.rosterId);
const eachTarget = ref(false);
const against = shallowRef<Roster[]>();
const imported = computed(() => rosters.entries.flatMap(({ saved }) => (saved?.body.imported ? saved : [])));
const offered = computed(() =>
  imported.value.filter(({ id }) => id === props.rosterId || rosters.kept.some(({ rosterId }) => rosterId === id)),
);
const inView = computed(() => imported.value.filter(({ id }) => id === (chosen.value ?? id)));
const kept = computed(() => rosters.kept.filter(({ rosterId }) => rosterId === (chosen.value ?? rosterId)));
/** Of the imports that changed something in view, newest first. */
const times = computed(() =>
  unique(kept.value.map(({ replacedAt }) => replacedAt))
    .sort()
    .reverse(),
);

const picked = ref<{ from?: string; to?: string }>({
  from: times.value.findLast((at) => props.since && at >= props.since),
});
const among = (all: string[], at?: string): string => (at && all.includes(at) ? at : all[0]);
const from = computed(() => among(times.value, picked.value.from));
const laterTimes = computed(() => times.value.filter((at) => at >= from.value));
const to = computed(() => among(laterTimes.value, picked.value.to));

function optionOf(at: string): [string, string] {
  const count = kept.value.filter(({ replacedAt }) => replacedAt === at).length;
  return [at, chosen.value ? showTime(at) : `${showTime(at)} (${plural(count, 'roster')})`];
}

const { shown, error, busy } = useLive(
  () => (times.value.length ? { from: from.value, to: to.value, of: chosen.value, kept: kept.value } : undefined),
  ({ from, to, kept }) => changesOver(from, to, inView.value, kept),
);
const sources = computed(() =>
  PARTS.map((part) =>
    sourceOf({ ...shown.value!.value.changes, against: against.value, eachTarget: eachTarget.value }, part),
  ),
);
</script>

<template>
  <ModalDialog title="What changed" :width="1180" @close="emit('close')">
    <div class="row fields">
      <SelectField
        v-model="chosen"
        label="Rosters compared"
        :options="[[undefined, 'All imported rosters'], ...offered.map(({ id, name }) => [id, name] as const)]"
      />
      <template v-if="times.length">
        <SelectField
          :model-value="from"
          label="From before the import of"
          :options="times.map(optionOf)"
          @update:model-value="picked.from = $event"
        />
        <SelectField
          :model-value="to"
          label="To after the import of"
          :options="laterTimes.map(optionOf)"
          @update:model-value="picked.to = $event"
        />
      </template>
    </div>
    <p v-if="!times.length">
      No import has changed {{ chosen ? 'this roster' : 'a roster' }} yet. Import newer files, as after a balance
      update, and come back.
    </p>
    <p v-else-if="error" class="problem" role="alert">{{ error }}</p>
    <template v-else-if="shown">
      <p v-if="shown.value.dropped.length" class="caution">
        Left out, as no import from that far back is kept: {{ listed(shown.value.dropped) }}.
      </p>
      <ChangesPart v-for="source in sources" :key="source.of" :title="TITLES[source.of]" :source="source" :stale="busy">
        <template v-if="source.against?.length">
          <RosterSelect
            :model-value="source.against.slice(0, 1)"
            label="Targets and guns"
            single
            @update:model-value="against = $event"
          />
          <label class="check"><input v-model="eachTarget" type="checkbox" /> Each target and gun</label>
        </template>
      </ChangesPart>
    </template>
    <p class="small muted">
      Imports are compared as they were read, without your edits. The last {{ LIMITS.editions }} that were replaced are
      kept for each roster. A catalogue that was imported without the files that it links to lacks what they hold, such
      as universal equipment, which then shows as removed or added.
    </p>
  </ModalDialog>
</template>
