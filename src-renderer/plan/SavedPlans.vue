<script setup lang="ts">
import { listed, plural } from '@shared/base/words';
import type { Plan } from '@shared/games/kill-team/plan/schema';
import SavedList from '../components/SavedList.vue';
import { usePlan } from './store';

const store = usePlan();
const detailOf = ({ attackers, targets }: Plan): string =>
  `${plural(attackers.length, 'attacker')} against ${listed(targets.map((target) => target.name))}`;
</script>

<template>
  <SavedList kind="plan" :current="store.plan" :detail-of="detailOf" @open="store.open($event)" />
</template>
