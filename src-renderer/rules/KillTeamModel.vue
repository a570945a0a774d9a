<script setup lang="ts">
import { LIMITS } from '@shared/base/limits';
import ModelTopics from './ModelTopics.vue';

const TOPICS: Record<string, [string, string][]> = {
  'Retain or change': [
    ['Locked', 'A die is retained only once. Cover saves, Accurate dice and normals made by a retain rule are locked.'],
    [
      'Retain',
      'Cannot take a locked normal, and locks a normal that it makes. So Rending cannot take an Accurate die.',
    ],
    ['Change', 'Can take a locked normal, and leaves a normal that it makes free. So Severe can take an Accurate die.'],
  ],
  'How the players choose': [
    [
      'Best play',
      'Each re-roll, rule and block is chosen for the best result, in any order, with no sight of later rolls.',
    ],
    ['Objective', 'A shooter plays for most damage or best kill chance, and the target plays against it.'],
    ['Habits', 'Cover, Accurate, Rending, Punishing and Severe can be set to always or never, to see what that costs.'],
    ['Re-rolls', 'Fails only never re-rolls a success. Fish for crits re-rolls every non-crit, and needs Relentless.'],
  ],
  'Stances in a Fight': [
    ['Duel', 'Kill chance less death chance, then damage dealt less damage taken. The default.'],
    ['Aggressive', 'Most damage dealt, then least taken.'],
    ['Defensive', 'Least damage taken, then most dealt.'],
    ['Always strike', 'As aggressive, but never blocks.'],
  ],
  Simplifications: [
    [
      'Fighters',
      'The attacker settles its dice, then the defender does, having seen them. Say who has the initiative, and both roll at once, as at the table.',
    ],
    ['Rounds', "Wounds and used relics carry over, but each round's choices look at that round alone."],
    ['Self-damage', 'Hot and Curse of Rot never injure or stop a shooter.'],
    ['The board', 'Range and visibility are taken as met, and every figure is for one target.'],
  ],
};

const MOST = {
  'Attack dice': LIMITS.attackDice,
  'Defence dice': LIMITS.defenceDice,
  Wounds: LIMITS.wounds,
  'Damage stat': LIMITS.damage,
  Rounds: LIMITS.rounds,
  'Effects on an operative': LIMITS.effects,
  'Cells in a sweep': LIMITS.cells,
};
</script>

<template>
  <ModelTopics :topics="TOPICS" :limits="MOST" />
</template>
