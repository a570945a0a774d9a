// Search results that open in a dialog: a team's rule, and an effect or a modifier that the user kept.
import { defineAsyncComponent } from 'vue';
import { getAt, setAt } from '@shared/base/paths';
import { ROLES, ROLES_IN, sideIn, type Effect } from '@shared/games/kill-team/effects/edits';
import { packFor, SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { KIND_NAMES } from '@shared/games/kill-team/teams/reading';
import type { Kind, Scenario } from '@shared/games/scenario';
import type { Modifier } from '@shared/games/warhammer-40k/modifiers/schema';
import { pickPath } from '@shared/games/warhammer-40k/modifiers/toggles';
import { useCalculator } from '../calculator/store';
import type { Entry } from '../components/SearchMenu.vue';
import { useRosters } from '../rosters/store';
import type { Show } from './shown';

const TeamRuleDialog = defineAsyncComponent(() => import('./TeamRuleDialog.vue'));
const EffectDialog = defineAsyncComponent(() => import('../effects/EffectDialog.vue'));
const ModifierDialog = defineAsyncComponent(() => import('../modifiers/ModifierDialog.vue'));

/** The rules of every pack, shipped or the user's own, whether or not its team is imported. */
export function teamRuleEntries(show: Show): Entry[] {
  const teams = useRosters().entries.flatMap(({ editable }) => (editable.game === 'kill-team' ? editable : []));
  const played = teams.map((team) => ({ pack: packFor(team), cards: team.cards ?? [] }));
  return [...SHIPPED_PACKS, ...teams.flatMap(({ pack }) => pack ?? [])].flatMap((pack) => {
    const cards = played.find((team) => team.pack === pack && team.cards.length)?.cards ?? [];
    return pack.entries.map((rule) => ({
      label: rule.name,
      detail: `${pack.name} · ${KIND_NAMES[rule.kind]}`,
      choose: () => show({ dialog: TeamRuleDialog, props: { pack, rule, cards } }),
    }));
  });
}

/** Opens the Calculator's scenario of that kind with one more in a list, in place of any namesake. */
function openWith(
  kind: Kind,
  path: string,
  added: { name: string },
  finish = (made: Scenario): Scenario => made,
): void {
  const calculator = useCalculator();
  calculator.choose(kind);
  const { a, b } = calculator.pair;
  const others = ((getAt(a, path) ?? []) as { name: string }[]).filter(({ name }) => name !== added.name);
  calculator.open(finish(setAt(a, path, [...others, added])), b);
}

export function effectEntry(first: Effect, show: Show): Entry {
  function onAttach(effect: Effect): void {
    const [role] = effect.when;
    openWith(ROLES_IN.shoot.includes(role) ? 'shoot' : 'fight', `${sideIn(role)}.effects`, effect);
    show(undefined);
  }
  const props = { first, owner: 'the Calculator', roles: ROLES, onAttach };
  return { label: first.name, detail: 'Effect that you kept', choose: () => show({ dialog: EffectDialog, props }) };
}

export function modifierEntry(first: Modifier, show: Show): Entry {
  function onApply(modifier: Modifier): void {
    openWith('40k', 'modifiers', modifier, (made) => (modifier.switch ? setAt(made, pickPath(modifier), true) : made));
    show(undefined);
  }
  const props = { first, onApply };
  return { label: first.name, detail: 'Modifier that you kept', choose: () => show({ dialog: ModifierDialog, props }) };
}
