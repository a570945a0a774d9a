<script setup lang="ts">
import { computed, ref } from 'vue';
import { holderOf, offersOf, withOffer, type Offer } from '@shared/analysis/calculator/sides';
import { range, unique } from '@shared/base/lists';
import { getAt, setAt } from '@shared/base/paths';
import { capital } from '@shared/base/words';
import { gameOf } from '@shared/games/any-game';
import type { Scenario } from '@shared/games/scenario';
import type { Player } from '@shared/model/metrics';
import SelectField from '../components/SelectField.vue';
import { notePick } from '../forms/picked';
import ProfilePicker from '../forms/ProfilePicker.vue';
import { useRosters } from '../rosters/store';

/** More weapons than this are a menu. */
const MOST_BUTTONS = 6;

/** `who` is the roster's member that the side is, if any. */
const props = defineProps<{ player: Player; who?: Offer }>();
const scenario = defineModel<Scenario>({ required: true });
const rosters = useRosters();
const searching = ref(false);

const game = computed(() => gameOf(scenario.value));
const nouns = computed(() => game.value.rosters!.nouns);
const card = computed(() => game.value.sides!.card(scenario.value, props.player));
const holder = computed(() => holderOf(scenario.value, props.player));
const teams = computed(() =>
  unique([...rosters.all, ...(props.who ? [props.who.roster] : [])])
    .filter((roster) => offersOf(roster, holder.value).length)
    .sort((a, b) => a.name.localeCompare(b.name)),
);
const offers = computed(() => (props.who ? offersOf(props.who.roster, holder.value) : []));
const members = computed(() => unique(offers.value.map(({ member }) => member)));
const weapons = computed(() => offers.value.filter(({ member, weapon }) => weapon && member === props.who!.member));

const counts = computed(() => {
  const { path, value, full } = card.value.left!;
  const fresh = full ?? Number(props.who ? getAt(props.who.apply(scenario.value), path) : value);
  return range(1, Math.max(value, fresh))
    .reverse()
    .map((n) => [n, full ? `${n} of ${full}` : String(n)] as const);
});

function setLeft(value: number): void {
  const { path, full } = card.value.left!;
  scenario.value = setAt(scenario.value, path, value === full ? undefined : value);
}

function take(offer: Offer): void {
  const isSame = offer.roster === props.who?.roster && offer.member === props.who.member;
  notePick(props.player, offer.roster, offer.member);
  scenario.value = withOffer(scenario.value, props.player, offer, isSame ? scenario.value : undefined);
}
</script>

<template>
  <section class="card" :aria-label="`The ${player}`">
    <div class="line">
      <h2 class="small muted">{{ capital(player) }}</h2>
      <select
        class="team"
        :aria-label="`${capital(nouns.roster)} of the ${player}`"
        :value="who ? teams.indexOf(who.roster) : -1"
        @change="take(offersOf(teams[Number(($event.target as HTMLSelectElement).value)], holder)[0])"
      >
        <option v-if="!who" :value="-1" disabled>Choose the {{ nouns.roster }}…</option>
        <option v-for="({ name }, i) in teams" :key="`${i} ${name}`" :value="i">{{ name }}</option>
      </select>
      <button class="quiet" :aria-label="`Search for the ${player}`" @click="searching = true">Search…</button>
    </div>
    <SelectField
      v-if="who"
      class="name"
      bare
      :label="`${capital(nouns.member)} of the ${player}`"
      :model-value="who.member"
      :options="members.map((name) => [name, name] as const)"
      @update:model-value="take(offers.find(({ member }) => member === $event)!)"
    />
    <p v-else class="name clip">{{ card.name ?? 'Typed stats' }}</p>
    <SelectField
      v-if="weapons.length > MOST_BUTTONS"
      bare
      :label="`Weapon of the ${player}`"
      :model-value="weapons.indexOf(who!)"
      :options="weapons.map(({ weapon }, i) => [i, weapon!] as const)"
      @update:model-value="take(weapons[$event])"
    />
    <div v-else-if="weapons.length" class="row tight" role="group" :aria-label="`Weapon of the ${player}`">
      <button
        v-for="(offer, i) in weapons"
        :key="i"
        class="pill"
        :title="offer.detail"
        :aria-pressed="offer === who"
        @click="take(offer)"
      >
        <span class="clip">{{ offer.weapon }}</span>
      </button>
    </div>
    <div class="line">
      <strong class="grow small">{{ card.stats }}</strong>
      <template v-if="card.left">
        <span class="small muted" aria-hidden="true">{{ card.left.label }}</span>
        <SelectField
          class="left"
          bare
          :label="`${card.left.label} of the ${player}`"
          :model-value="card.left.value"
          :options="counts"
          @update:model-value="setLeft"
        />
      </template>
    </div>
    <p v-if="card.rules.length" class="small">{{ card.rules.join(', ') }}</p>
    <ProfilePicker v-if="searching" v-model="scenario" :holder="holder" whole @close="searching = false" />
  </section>
</template>

<style scoped>
.card {
  gap: 6px;
  padding: 8px 12px 10px;
}
.line {
  display: flex;
  align-items: center;
  gap: 8px;
}
.line > :is(span, button, .left) {
  flex: none;
}
.team {
  flex: 1;
}
.name {
  font-size: 15px;
  font-weight: 650;
}
.name :deep(select) {
  width: 100%;
}
</style>
