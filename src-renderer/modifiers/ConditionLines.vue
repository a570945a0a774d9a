<script setup lang="ts">
import { setAt } from '@shared/base/paths';
import type { Modifier, UnitStrength } from '@shared/games/warhammer-40k/modifiers/schema';
import { COMPARISONS, SITUATIONS, STRENGTH_SETS, strengthWords } from '@shared/games/warhammer-40k/modifiers/words';
import WordMenu from '../effects/WordMenu.vue';
import { rulesFor } from './drafts';
import KeywordWords from './KeywordWords.vue';
import ListInput from './ListInput.vue';

const modifier = defineModel<Modifier>({ required: true });
const set = (path: string, value: unknown): void => void (modifier.value = setAt(modifier.value, path, value));

const FLAGS = {
  halfRange: ['Range', 'at any range'],
  charged: ['Charge', 'charged or not'],
  stationary: ['Movement', 'moved or not'],
};
const UNITS = { attackerStrength: 'attacker', targetStrength: 'target' };
const strengthsIn = (words?: string): UnitStrength[] | undefined =>
  STRENGTH_SETS.find((each) => each[1] === words)?.[0];
</script>

<template>
  <span class="muted">Weapons</span>
  <div class="row">
    <WordMenu
      :model-value="modifier.weapons?.type"
      label="Weapon type"
      none="ranged and melee"
      :words="{ ranged: 'ranged', melee: 'melee' }"
      @update:model-value="set('weapons.type', $event)"
    />
    <WordMenu
      :model-value="modifier.weapons?.rule"
      label="Weapon rule"
      none="with any rules"
      :words="rulesFor('attack').map(({ key, name }) => [key, `with ${name}`] as const)"
      @update:model-value="set('weapons.rule', $event)"
    />
    <span aria-hidden="true">named</span>
    <ListInput
      :model-value="modifier.weapons?.named"
      label="Weapon names"
      placeholder="anything"
      @update:model-value="set('weapons.named', $event)"
    />
  </div>
  <span class="muted">Target has</span>
  <div class="row">
    <KeywordWords
      :model-value="modifier.when?.target"
      label="Target's keywords"
      @update:model-value="set('when.target', $event)"
    />
  </div>
  <span class="muted">Only</span>
  <div class="row">
    <WordMenu
      v-for="([label, none], key) in FLAGS"
      :key="key"
      :model-value="modifier.when?.[key]"
      :label="label"
      :none="none"
      :words="[
        [true, SITUATIONS[key][0]],
        [false, SITUATIONS[key][1]],
      ]"
      @update:model-value="set(`when.${key}`, $event)"
    />
    <WordMenu
      :model-value="modifier.when?.strength"
      label="Strength against Toughness"
      none="whatever the Toughness"
      :words="
        Object.fromEntries(
          Object.entries(COMPARISONS).map(([key, words]) => [key, `if Strength is ${words} Toughness`]),
        )
      "
      @update:model-value="set('when.strength', $event)"
    />
    <WordMenu
      v-for="(who, key) in UNITS"
      :key="key"
      :model-value="strengthWords(modifier.when?.[key])"
      :label="`Strength of the ${who}`"
      :none="`with the ${who} at any strength`"
      :words="STRENGTH_SETS.map(([, words]) => [words, `if the ${who} is ${words}`] as const)"
      @update:model-value="set(`when.${key}`, strengthsIn($event))"
    />
  </div>
  <span class="muted" aria-hidden="true">Switch</span>
  <input
    type="text"
    aria-label="Switch"
    maxlength="300"
    placeholder="What the dice cannot know, such as: the target is on an objective"
    :value="modifier.switch"
    @input="set('switch', ($event.target as HTMLInputElement).value)"
  />
</template>
