<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { capital } from '@shared/base/words';
import { withReread } from '@shared/analysis/rosters/library';
import { INSTEAD, type ListRead } from '@shared/games/warhammer-40k/lists/unmatched';
import { call, plain } from '../bridge';
import { bytesOf } from './dropped';
import { useRosters } from './store';

const props = defineProps<{ rosterId: number; name: string; list: ListRead }>();
const rosters = useRosters();
const table = useTemplateRef('table');

/** An empty pick takes an earlier one back. */
async function readAgain(key: string, pick: string): Promise<void> {
  if (rosters.importing) return;
  // The button that was pressed is about to go.
  table.value?.focus();
  const { rosterId, list } = props;
  const picks = Object.fromEntries(Object.entries({ ...list.picks, [key]: pick }).filter(([, each]) => each));
  await rosters.receive(
    async () => {
      const files = await bytesOf([new File([list.text], list.file)]);
      return call('importRosters', { files, again: { rosterId, picks } });
    },
    (result) => withReread(plain(rosters.report!), result),
  );
}
</script>

<template>
  <section class="stack" :aria-label="`Not found in ${name}`">
    <h3>{{ name }}: {{ list.unmatched.length ? `${list.unmatched.length} not found` : 'all found' }}</h3>
    <p v-if="list.lack" class="caution">{{ capital(list.lack) }}. “Get all armies” fetches the whole set.</p>
    <div ref="table" class="scroll" tabindex="0">
      <table>
        <tbody>
          <tr v-for="{ key, kind, near } in list.unmatched" :key="key">
            <th scope="row">{{ key }}</th>
            <td class="warm small">No such {{ kind }}: {{ INSTEAD[kind] }}</td>
            <td>
              <span v-if="!near.length" class="muted">Nothing is near it</span>
              <button
                v-for="each in near.slice(0, 5)"
                :key="each"
                class="quiet"
                :aria-label="`Read ${key} as ${each}`"
                @click="readAgain(key, each)"
              >
                {{ each }}
              </button>
            </td>
          </tr>
          <tr v-for="(pick, key) in list.picks" :key="`picked ${key}`">
            <th scope="row">{{ key }}</th>
            <td>Read as {{ pick }}</td>
            <td>
              <button class="quiet" :aria-label="`Undo ${key}`" @click="readAgain(key, '')">Undo</button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.scroll {
  max-height: 28vh;
}
table {
  width: 100%;
}
th,
td {
  text-align: left;
  white-space: normal;
  padding-block: 1px;
}
.warm {
  min-width: 15em;
}
</style>
