<script setup lang="ts">
defineProps<{ topics: Record<string, [string, string][]>; limits: Record<string, number> }>();
</script>

<template>
  <section v-for="(entries, title) in topics" :key="title" class="stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <dl>
      <template v-for="[term, text] in entries" :key="term">
        <dt>{{ term }}</dt>
        <dd>{{ text }}</dd>
      </template>
    </dl>
  </section>
  <section class="stack" aria-label="Limits">
    <h2>Limits</h2>
    <table class="small">
      <tbody>
        <tr v-for="(most, name) in limits" :key="name">
          <th scope="row">{{ name }}</th>
          <td class="number">{{ most.toLocaleString('en') }}</td>
        </tr>
      </tbody>
    </table>
    <p class="small muted">Nothing is sampled. A scenario too large to solve exactly is refused, with the reason.</p>
  </section>
</template>

<style scoped>
section + section {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}
dl {
  display: grid;
  grid-template-columns: 80px minmax(0, 1fr);
  gap: 4px 6px;
  font-size: 12px;
}
dt,
th {
  padding-left: 0;
  color: var(--muted);
}
@media (max-width: 1250px) {
  dl {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
  dt:not(:first-child) {
    margin-top: 6px;
  }
}
</style>
