<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/games/kill-team/roster/team';
import { hasChanged, sortCards } from '@shared/games/kill-team/teams/cards';
import { KIND_NAMES } from '@shared/games/kill-team/teams/reading';
import type { Entry, Pack } from '@shared/games/kill-team/teams/schema';
import ModalDialog from '../components/ModalDialog.vue';
import RuleReading from '../effects/RuleReading.vue';

/** `cards` are all of the team's, if it is imported. */
const props = defineProps<{ pack: Pack; rule: Entry; cards: Card[] }>();
const own = computed(() => sortCards(props.pack, props.cards).known.get(props.rule.id) ?? []);
const standing = computed(() => {
  const { kind, cp, of } = props.rule;
  return [props.pack.name, KIND_NAMES[kind], cp && `${cp} CP`, of?.join(', ')].filter(Boolean).join(' · ');
});
</script>

<template>
  <ModalDialog :title="rule.name" :width="720">
    <p class="muted">{{ standing }}</p>
    <RuleReading :rules="[rule]" :cards="own" :wording-changed="hasChanged(rule, own)" />
  </ModalDialog>
</template>
