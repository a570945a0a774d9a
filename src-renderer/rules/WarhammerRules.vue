<script setup lang="ts">
import { warhammerRules } from '@shared/games/warhammer-40k/rules';
import RuleTable from './RuleTable.vue';
import WarhammerReadings from './WarhammerReadings.vue';

const usedBy = ({ on }: (typeof warhammerRules.list)[number]): string => (on.length > 1 ? 'weapons' : on[0]);
</script>

<template>
  <RuleTable :registry="warhammerRules" :where-of="usedBy" />
  <WarhammerReadings />
</template>
