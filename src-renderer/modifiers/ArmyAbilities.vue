<script setup lang="ts">
import { computed, ref } from 'vue';
import type { MatchupInputs } from '@shared/model/game';
import { unique } from '@shared/base/lists';
import { plural } from '@shared/base/words';
import { abilitiesIn } from '@shared/games/warhammer-40k/matchup-abilities';
import type { WarhammerSwitches } from '@shared/games/warhammer-40k/matchup-switches';
import { isOn } from '@shared/games/warhammer-40k/modifiers/picks';
import { SIDES } from '@shared/games/warhammer-40k/modifiers/schema';
import { wordsOf } from '@shared/games/warhammer-40k/modifiers/toggles';
import type { Army } from '@shared/games/warhammer-40k/roster/army';
import AbilityText from './AbilityText.vue';

const props = defineProps<{ matchup: MatchupInputs<Army, WarhammerSwitches> }>();

const WHOSE = { attack: 'Attackers', defence: 'Defenders' };
/** Many armies have thousands between them. */
const PAGE = 60;
const most = ref(PAGE);

const sides = computed(() =>
  SIDES.map((side) => {
    const { toggles, unmodelled } = abilitiesIn(props.matchup, side);
    const modelled = toggles.map(({ modifiers: [first], modifiers, owner }) => ({
      name: first.name,
      text: unique(modifiers.flatMap(({ text }) => text || [])).join('\n\n'),
      words: wordsOf(modifiers),
      owner,
      on: isOn(first, props.matchup.switches.warhammer?.picks),
    }));
    const groups = {
      'Not modelled': unmodelled.map((each) => ({ ...each, words: '' })),
      'On, where the condition holds': modelled.filter(({ on }) => on),
      'Off until switched on': modelled.filter(({ on }) => !on),
    };
    return { side, groups: Object.entries(groups).filter(([, abilities]) => abilities.length) };
  }),
);
</script>

<template>
  <p v-if="matchup.switches.warhammer?.bare" class="small muted" data-bare>Bare datasheets, without abilities.</p>
  <div v-else-if="sides.some(({ groups }) => groups.length)" class="columns">
    <section
      v-for="{ side, groups } in sides"
      :key="side"
      class="card"
      :aria-label="`${WHOSE[side]}' abilities in these figures`"
    >
      <h2>{{ WHOSE[side] }}' abilities</h2>
      <p v-if="!groups.length" class="muted">None changes this action.</p>
      <div v-for="[heading, abilities] in groups" :key="heading" role="group" :aria-label="heading">
        <h3 class="small" :class="abilities[0].words ? 'muted' : 'warm'">{{ heading }}</h3>
        <AbilityText
          v-for="({ name, owner, text, words }, i) in abilities.slice(0, most)"
          :key="`${i} ${name}`"
          :name="name"
          :owner="owner"
          :text="text"
        >
          <template v-if="words" #remark
            ><span class="small">· {{ words }}</span></template
          >
        </AbilityText>
        <button v-if="abilities.length > most" class="quiet" @click="most += 4 * PAGE">
          Show more of the {{ plural(abilities.length, 'ability', 'abilities') }}
        </button>
      </div>
    </section>
  </div>
</template>
