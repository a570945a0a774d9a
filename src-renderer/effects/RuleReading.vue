<script setup lang="ts">
import type { Card } from '@shared/games/kill-team/roster/team';
import { readingOf } from '@shared/games/kill-team/teams/reading';
import type { Entry, TeamRule } from '@shared/games/kill-team/teams/schema';

/** An imported card's text beside what Critmap makes of it. */
defineProps<{
  /** A card with options has a rule for each. */
  rules: (Entry | TeamRule)[];
  cards: Card[];
  wordingChanged?: boolean;
  /** The name of the user's effect that takes the rule's place. */
  replacedBy?: string;
}>();
</script>

<template>
  <div class="reading small">
    <section aria-label="The card">
      <h3 class="muted">The card</h3>
      <p v-for="({ name, text }, i) in cards" :key="i" class="text">
        <b v-if="cards.length > 1">{{ name }}. </b>{{ text }}
      </p>
      <p v-if="!cards.length" class="muted">
        Its text has not been imported. Import the team's catalogue, or its KTDash file for ploys, to read it here.
      </p>
    </section>
    <section aria-label="Critmap's reading">
      <h3 class="muted">Critmap's reading</h3>
      <p v-if="replacedBy" class="warm">Your effect “{{ replacedBy }}” takes the place of this.</p>
      <p v-if="wordingChanged || rules.some((rule) => rule.wordingChanged)" class="warm">
        The wording has changed since this was written. It still applies, so check it against the card.
      </p>
      <p v-for="rule in rules" :key="rule.id">
        <b v-if="rules.length > 1">{{ rule.name }}. </b>
        <span :class="['text', { warm: rule.status === 'not-modelled' }]">{{ readingOf(rule).join('\n') }}</span>
      </p>
    </section>
  </div>
</template>

<style scoped>
.reading {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  gap: 8px 16px;
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--inset);
  overflow-wrap: anywhere;
}
section {
  display: grid;
  gap: 4px;
  align-content: start;
}
h3 {
  font-size: inherit;
}
.text {
  white-space: pre-line;
}
</style>
