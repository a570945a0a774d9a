<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import { holderOf, offersOf, PLAYERS } from '@shared/analysis/calculator/sides';
import { maxBy } from '@shared/base/lists';
import { getAt } from '@shared/base/paths';
import { STARTERS } from '@shared/games/kinds';
import { useCalculator } from '../calculator/store';
import { notePick } from '../forms/picked';
import { useRosters } from '../rosters/store';

const DataDialog = defineAsyncComponent(() => import('./DataDialog.vue'));
const calculator = useCalculator();
const rosters = useRosters();
const gettingData = ref(false);

/** The first team's best gun against the next team's first operative. They are built in until some are imported. */
function compareOperatives(): void {
  const teams = rosters.all.filter(({ game }) => game === STARTERS.shoot.game);
  const offers = PLAYERS.map((player, side) => {
    const holder = holderOf(STARTERS.shoot, player);
    const offered = teams
      .slice(side)
      .map((team) => offersOf(team, holder))
      .find(({ length }) => length)!;
    return side
      ? offered[0]
      : maxBy(offered, ({ apply }) => Number(getAt(apply(STARTERS.shoot), 'attacker.damage.0')))!;
  });
  calculator.open(offers.reduce((scenario, { apply }) => apply(scenario), STARTERS.shoot));
  offers.forEach(({ roster, member }, side) => notePick(PLAYERS[side], roster, member));
}

async function compareTeams(): Promise<void> {
  const { useMatchups } = await import('../matchups/store');
  useMatchups().showFirstPair(STARTERS.shoot.game);
}
</script>

<template>
  <section class="stack" aria-label="Start here">
    <p class="lead">
      The free cover save is not always worth taking: <b class="cool">blue</b> squares below say take it, and
      <b class="warm">orange</b> ones say roll that die instead.
    </p>
    <div class="doors">
      <button @click="gettingData = true">
        <b>Get the game's data</b> <span class="small muted">Every kill team and 40k army</span>
      </button>
      <button @click="compareOperatives">
        <b>Compare two operatives</b> <span class="small muted">See who wins, and why</span>
      </button>
      <button @click="compareTeams">
        <b>Compare two teams</b> <span class="small muted">Every operative against every other</span>
      </button>
    </div>
    <DataDialog v-if="gettingData" @close="gettingData = false" />
  </section>
</template>

<style scoped>
.lead {
  margin-top: 2px;
}
.doors {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 10px;
}
.doors button {
  display: grid;
  align-content: start;
  padding: 8px 12px;
  border-radius: 8px;
  text-align: left;
  white-space: normal;
}
.doors b {
  color: var(--accent);
  font-size: 14px;
}
</style>
