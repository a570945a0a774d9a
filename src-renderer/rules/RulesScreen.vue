<script setup lang="ts">
import { killTeamRules } from '@shared/kill-team/rules';
import { COLUMNS, whereOf } from './kill-team-columns';
import KillTeamModel from './KillTeamModel.vue';
import RuleTable from './RuleTable.vue';
</script>

<template>
  <div class="screen">
    <section class="inputs" aria-label="The model" tabindex="0"><KillTeamModel /></section>
    <div class="outputs">
      <div>
        <h1>Kill Team rules</h1>
        <p class="muted">
          Every rule that Critmap knows, as the solver plays it. Any other is named beside the figures.
        </p>
      </div>
      <RuleTable :registry="killTeamRules" :where-of="whereOf" :columns="COLUMNS" />
    </div>
  </div>
</template>
