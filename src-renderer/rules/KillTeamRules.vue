<script setup lang="ts">
import { killTeamRules } from '@shared/games/kill-team/rules';
import { COLUMNS, whereOf } from './kill-team-columns';
import RuleTable from './RuleTable.vue';
</script>

<template>
  <RuleTable :registry="killTeamRules" :where-of="whereOf" :columns="COLUMNS" />
</template>
