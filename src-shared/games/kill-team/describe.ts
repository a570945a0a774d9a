import type { Combatant, KillTeamScenario } from './schema';
import { printRules } from '../../model/registry';
import { killTeamRules } from './rules';
import { captionFrom, describeSections, describeUnmodelled } from '../../model/caption';
import { killTeamSections } from './fields';
import { unmodelledIn } from './notes';
import { appliesIn } from './effects/edits';
import type { ShootOdds, FightOdds } from './engine';
import { getAt } from '../../base/paths';
import { isSet } from '../../model/field';
import { showValue } from '../../model/values';
import { rulesAtWork } from './teams/at-work';
import { describeTeamRules, namesOf } from './teams/describe';
import { showNumber, showChance } from '../../tables/numbers';

/** "4 dice, 3+, 3/4, Lethal 5+". */
export function describeWeapon({ attacks, hit, damage, rules, unmodelled }: Combatant): string {
  return [`${attacks} dice`, `${hit}+`, damage!.join('/'), printRules(killTeamRules, rules, unmodelled)]
    .filter(Boolean)
    .join(', ');
}

export const captionOf = (scenario: KillTeamScenario, varied: string[] = []): string =>
  captionFrom([
    ...describeSections(scenario, killTeamSections(scenario), varied),
    ...describeTeamRules([scenario], varied),
    ...describeUnmodelled(unmodelledIn(scenario)),
  ]);

function operative(scenario: KillTeamScenario, side: 'attacker' | 'defender', withWounds: boolean): string {
  const who: Combatant = scenario[side];
  const { holder, fields } = killTeamSections(scenario).find((section) => section.holder?.path === side)!;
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
  const facts = fields
    .filter((field) => field.fact && field.common && !field.uncaptioned && isSet(scenario, field))
    .map(({ path, label, spec }) => {
      const shown = showValue(spec, getAt(scenario, path));
      return spec.kind === 'flag' ? path.split('.').at(-1) : `${label}: ${shown}`.toLowerCase();
    });
  const effects = (who.effects ?? []).filter((effect) => appliesIn(effect, holder!.roles!));
  const teamRules = namesOf(rulesAtWork(scenario).filter((rule) => rule.side === side && rule.state === 'applied'));
  const text = [...stats, ...effects.map(({ name }) => name), ...teamRules, ...facts].filter(Boolean).join(', ');
  return who.name ? `${who.name} (${text})` : text;
}

export function summarise(scenario: KillTeamScenario, odds: ShootOdds | FightOdds): string {
  if (scenario.action === 'shoot') {
    const { expectedDamage, killChance } = odds as ShootOdds;
    return `${operative(scenario, 'attacker', false)} into ${operative(scenario, 'defender', true)}: ${showNumber(expectedDamage)} damage, ${showChance(killChance)} to kill`;
  }
  const { attacker, defender } = odds as FightOdds;
  return `${operative(scenario, 'attacker', true)} fights ${operative(scenario, 'defender', true)}: ${showChance(attacker.killChance)} to kill and ${showChance(defender.killChance)} to die, dealing ${showNumber(attacker.expectedDamage)} and taking ${showNumber(defender.expectedDamage)}`;
}
