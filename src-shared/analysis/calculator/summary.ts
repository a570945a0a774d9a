import { appliesIn } from '../../games/kill-team/effects/edits';
import type { FightOdds } from '../../games/kill-team/engine/fight/fight';
import type { Combatant, KillTeamScenario } from '../../games/kill-team/schema';
import { killTeamRules } from '../../games/kill-team/rules';
import type { ShootOdds } from '../../games/kill-team/engine/shoot/shoot';
import { showChance, showNumber } from '../../tables/numbers';
import { describeWeapon } from '../../games/describe';
import type { Result } from '../../games/evaluate';
import { sectionsOf } from '../../games/fields';
import { getAt } from '../../base/paths';
import { printRules } from '../../model/registry';
import type { Scenario } from '../../games/scenario';
import { showValue } from '../../model/values';
import { describeGroup, describeGun } from '../../games/warhammer-40k/describe';
import { groupsOf } from '../../games/warhammer-40k/schema';
import type { WarhammerOdds } from '../../games/warhammer-40k/engine/sequence';

function operative(scenario: KillTeamScenario, side: 'attacker' | 'defender', withWounds: boolean): string {
  const who: Combatant = scenario[side];
  const { holder, fields } = sectionsOf(scenario).find((section) => section.holder?.path === side)!;
  const wounds =
    withWounds || who.woundsLeft ? `${who.woundsLeft ? `${who.woundsLeft} of ` : ''}${who.wounds} wounds` : '';
  const stats = who.attacks
    ? [describeWeapon(who), wounds]
    : [
        `Save ${who.save}+`,
        wounds,
        who.dice === undefined ? '' : `${who.dice} defence dice`,
        printRules(killTeamRules, who.rules, who.unmodelled),
      ];
  // A switch stays set when the effect that asked about it goes.
  const switches = Object.keys(who.switches ?? {}).filter(
    (name) => who.switches![name] && fields.some(({ path }) => path === `${side}.switches.${name}`),
  );
  const effects = (who.effects ?? []).filter((effect) => appliesIn(effect, holder!.roles!));
  const text = [...stats, ...effects.map(({ name }) => name), ...switches].filter(Boolean).join(', ');
  return who.name ? `${who.name} (${text})` : text;
}

/** The settings that are not at their defaults. */
function settings(scenario: Scenario): string {
  const changed = sectionsOf(scenario)
    .filter(({ holder }) => !holder)
    .flatMap(({ fields }) => fields)
    .filter(({ path, fallback }) => (getAt(scenario, path) ?? fallback) !== fallback);
  return changed
    .map(({ path, label, spec }) =>
      (spec.kind === 'flag' ? label : `${label}: ${showValue(spec, getAt(scenario, path))}`).toLowerCase(),
    )
    .join(', ');
}

function outcome(scenario: Scenario, result: Result): string {
  if (scenario.game === 'warhammer-40k') {
    const { expectedDamage, expectedModelsSlain, killChance } = result as WarhammerOdds;
    const named = ({ name }: { name?: string }, text: string): string => (name ? `${name} (${text})` : text);
    const [weapons, target] = [
      scenario.weapons.map((gun) => named(gun, describeGun(gun))),
      groupsOf(scenario).map((group) => named(group, describeGroup(group))),
    ];
    return `${weapons.join(' and ')} into ${target.join(' and ')}: ${showNumber(expectedDamage)} damage, ${showNumber(expectedModelsSlain)} models slain, ${showChance(killChance)} to wipe`;
  }
  if (scenario.action === 'shoot') {
    const { expectedDamage, killChance } = result as ShootOdds;
    return `${operative(scenario, 'attacker', false)} into ${operative(scenario, 'defender', true)}: ${showNumber(expectedDamage)} damage, ${showChance(killChance)} to kill`;
  }
  const { attacker, defender } = result as FightOdds;
  return `${operative(scenario, 'attacker', true)} fights ${operative(scenario, 'defender', true)}: ${showChance(attacker.killChance)} to kill and ${showChance(defender.killChance)} to die, dealing ${showNumber(attacker.expectedDamage)} and taking ${showNumber(defender.expectedDamage)}`;
}

/** One sentence that names all that applied, to paste into a chat. */
export function summaryOf(scenario: Scenario, result: Result): string {
  const remarks = [
    settings(scenario) || (scenario.game === 'kill-team' ? 'best play' : ''),
    result.notes.length ? `not modelled: ${result.notes.join(', ')}` : '',
  ].filter(Boolean);
  return `${outcome(scenario, result)}${remarks.length ? ` (${remarks.join('; ')})` : ''}.`;
}
