<script setup lang="ts">
import type { Body } from '@shared/documents';
import { KIND_NAMES } from '@shared/games/kinds';
import { kindOf } from '@shared/games/scenario';
import SavedList from '../components/SavedList.vue';
import { useCalculator } from './store';

const calculator = useCalculator();
const detailOf = ({ a, b }: Body<'scenario'>): string => `${KIND_NAMES[kindOf(a)]}${b ? ', A against B' : ''}`;
</script>

<template>
  <SavedList
    kind="scenario"
    :current="calculator.pair"
    :detail-of="detailOf"
    @open="calculator.open($event.a, $event.b)"
  />
</template>
