<script setup lang="ts">
const READINGS = [
  ['Cover', '-1 to the hit roll, inside the cap', 'Skill 1 worse, outside the cap'],
  [
    'Psychic',
    'Ignores every modifier to the hit roll',
    'Ignores only Cover and negative modifiers, to the roll or the skill',
  ],
  ['Indirect Fire', 'Cover, and no hit re-rolls', 'Also misses on a natural 1-5 (1-3 if stationary and spotted)'],
  ['Lethal Hits', 'Always taken', 'May be declined'],
];
</script>

<template>
  <section class="card" aria-label="Two readings">
    <table>
      <thead>
        <tr>
          <th scope="col">Two readings</th>
          <th scope="col">Keyword summaries (default)</th>
          <th scope="col">Core book</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[rule, summary, core] in READINGS" :key="rule">
          <th scope="row">{{ rule }}</th>
          <td>{{ summary }}</td>
          <td>{{ core }}</td>
        </tr>
      </tbody>
    </table>
    <p class="small muted">
      Choose one under Play. When the other gives a different answer, the Calculator shows both.
    </p>
  </section>
</template>

<style scoped>
th,
td {
  padding-inline: 6px;
}
tbody th {
  width: 124px;
  font-weight: 600;
}
</style>
