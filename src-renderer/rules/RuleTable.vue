<script setup lang="ts" generic="R extends Rule">
import { computed, ref } from 'vue';
import { sum } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import type { Registry, Rule } from '@shared/model/registry';
import { onSought } from '../search/sought';
import { findRules, ruleRows, type RuleColumn } from './rule-rows';

const {
  registry,
  whereOf,
  columns = [],
} = defineProps<{ registry: Registry<R>; whereOf: (rule: R) => string; columns?: RuleColumn<R>[] }>();
const wanted = ref('');
const rows = computed(() => ruleRows(registry, whereOf, columns));
const groups = computed(() => findRules(rows.value, wanted.value));
const found = computed(() => sum(groups.value.map(([, rules]) => rules.length)));
onSought('rule', (name) => {
  wanted.value = name;
  return true;
});
</script>

<template>
  <section class="card rules" aria-label="Rules">
    <div class="row">
      <input v-model="wanted" type="search" aria-label="Search rules" placeholder="Search: re-roll, critical, save…" />
      <span class="small muted" role="status">
        {{ found < rows.length ? `${found} of ` : '' }}{{ plural(rows.length, 'rule') }}
      </span>
    </div>
    <div v-if="found" class="scroll" tabindex="0" role="group" aria-label="Rules by group">
      <table>
        <thead>
          <tr>
            <th scope="col" class="name">Rule</th>
            <th scope="col" class="short">Values</th>
            <th scope="col" class="short">Used by</th>
            <th scope="col">What it does</th>
            <th v-for="{ title } in columns" :key="title" scope="col" class="extra">{{ title }}</th>
          </tr>
        </thead>
        <tbody v-for="[group, rules] in groups" :key="group">
          <tr>
            <th scope="rowgroup" :colspan="4 + columns.length">{{ group }}</th>
          </tr>
          <tr v-for="rule in rules" :key="rule.key">
            <th scope="row">{{ rule.name }}</th>
            <td class="muted">{{ rule.values }}</td>
            <td class="muted">{{ rule.where }}</td>
            <td>{{ rule.help }}</td>
            <td v-for="(text, i) in rule.extras" :key="i" :class="{ muted: text === 'no' }">{{ text }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted">
      No rule matches “{{ wanted }}”. Try fewer words.
      <button class="quiet" @click="wanted = ''">Show every rule</button>
    </p>
  </section>
</template>

<style scoped>
.card.rules {
  flex: 0 1 auto;
  min-height: 0;
}
input {
  width: 300px;
}
.scroll {
  max-height: none;
}
table {
  width: 100%;
  table-layout: fixed;
}
th,
td {
  padding-inline: 6px;
}
tbody th,
td {
  vertical-align: top;
}
tbody th {
  font-weight: 600;
}
th[scope='rowgroup'] {
  background: var(--inset);
  color: var(--accent);
}
.name {
  width: 124px;
}
.short {
  width: 84px;
}
.extra {
  width: 76px;
}
@media (max-width: 1250px) {
  table {
    font-size: 12px;
  }
  th,
  td {
    padding-inline: 4px;
  }
  .name {
    width: 108px;
  }
  .short,
  .extra {
    width: 72px;
  }
}
/* In a low window the page scrolls, so that what follows does not squeeze the table. */
@media (max-height: 800px) {
  .card.rules {
    flex: none;
  }
  .scroll {
    max-height: calc(100vh - 215px);
  }
}
</style>
