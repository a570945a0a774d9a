// The Calculator's fields, regrouped for a plan, where an operative has several weapons and several opponents.
import { groupBy } from '@shared/base/lists';
import type { Role } from '@shared/games/kill-team/effects/edits';
import { killTeamSections } from '@shared/games/kill-team/fields';
import type { Plan, PlanAttacker, PlanStep, PlanTarget } from '@shared/games/kill-team/plan/schema';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { STATS, type KillTeamScenario } from '@shared/games/kill-team/schema';
import { pickFields } from '@shared/games/kill-team/teams/pick-fields';
import { ruleFields, type Field, type Section } from '@shared/model/field';
import { NEW_MELEE } from './example';

const WEAPON_STATS: [string, string, Field['spec']][] = [
  ['attacks', 'Attacks', STATS.attacks],
  ['hit', 'Hit', STATS.hit],
  ['damage.0', 'Normal damage', STATS.damage],
  ['damage.1', 'Critical damage', STATS.damage],
];

/** For a model that holds the weapon at `weapon`. */
export function weaponSection(title: string, role: Role): Section {
  const stats = WEAPON_STATS.map(([key, label, spec]): Field => ({ path: `weapon.${key}`, label, spec, common: true }));
  return {
    title,
    holder: { path: 'weapon', registry: killTeamRules, role, roles: [role] },
    fields: [...stats, ...ruleFields(killTeamRules, 'weapon', role)],
  };
}

/** Every field of the attacks between these operatives, once, and shown if any attack shows it. */
function fieldsBetween(plan: Plan, attackers: PlanAttacker[], targets: PlanTarget[]): Field[] {
  const scenarios = attackers.flatMap((who) => {
    const steps = groupBy(who.activations.flat(), (step: PlanStep) => `${step.action} ${step.weapon}`);
    return [...steps.values()].flatMap(([step]) =>
      targets.map((target) => {
        const weapon = step.action === 'fight' ? (target.melee ?? NEW_MELEE) : {};
        const attacker = { ...step, ...who, effects: [...(who.effects ?? []), ...(step.effects ?? [])] };
        const scenario = { game: plan.game, bare: plan.bare, action: step.action, attacker };
        return { ...scenario, defender: { ...weapon, ...target } } as unknown as KillTeamScenario;
      }),
    );
  });
  const fields = scenarios.flatMap(killTeamSections).flatMap((section) => section.fields);
  return [...groupBy(fields, ({ path }) => path).values()].map((all) => all.find(({ common }) => common) ?? all[0]);
}

const isOwn = ({ path }: Field, holder: string): boolean =>
  path.startsWith(`${holder}.`) &&
  ![...WEAPON_STATS.map(([key]) => key), 'wounds', 'woundsLeft'].includes(path.slice(holder.length + 1));

const woundsField = (holder: string): Field => ({
  path: `${holder}.wounds`,
  label: 'Wounds',
  spec: STATS.wounds,
  common: true,
});

/** For a model that holds the operative at `attacker`, and the `distance` of its Shoots. */
export function attackerSection(plan: Plan, who: PlanAttacker): Section {
  const asked = fieldsBetween(plan, [who], plan.targets);
  // Rules that give attacks or weapons change no dice, so no single attack offers them.
  const giving = plan.bare ? [] : (who.teamRules ?? []).filter(({ attacks, gives }) => attacks || gives);
  const fields = [
    ...asked,
    ...pickFields(giving, 'attacker').filter(({ path }) => !asked.some((field) => field.path === path)),
  ]
    // The plan's command points are its Command Re-rolls.
    .filter(({ path }) => path !== 'attacker.picks.commandReRoll');
  return {
    title: 'Operative',
    holder: { path: 'attacker', registry: killTeamRules, role: 'shooting', roles: ['shooting', 'fighting'] },
    fields: [
      woundsField('attacker'),
      ...fields.filter((field) => isOwn(field, 'attacker') || field.path === 'distance'),
    ],
  };
}

/** For a model that holds the operative at `defender`. */
export function targetSection(plan: Plan, who: PlanTarget): Section {
  const fields = fieldsBetween(plan, plan.attackers, [who]);
  return {
    title: 'Operative',
    holder: { path: 'defender', registry: killTeamRules, role: 'shot', roles: ['shot', 'retaliating'] },
    fields: [woundsField('defender'), ...fields.filter((field) => isOwn(field, 'defender'))],
  };
}
