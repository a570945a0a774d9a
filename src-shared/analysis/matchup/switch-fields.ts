import { ROLES_IN } from '../../games/kill-team/effects/edits';
import { killTeamRules } from '../../games/kill-team/rules';
import { POLICIES } from '../../games/kill-team/schema';
import { unique } from '../../base/lists';
import { switchesIn } from '../../games/kill-team/effects/clauses';
import type { Team } from '../../games/roster';
import { policyField, ruleFields, type Field, type Section } from '../../model/field';
import { getAt } from '../../base/paths';
import { registryOf, type Registry } from '../../model/registry';
import { count, FLAG } from '../../model/values';
import { conditionsOn, lineUp } from '../../games/kill-team/matchup/lineup';
import type { Matchup, Switches } from './matchup';
import { PLAY, SITUATION as SITUATION_40K } from '../../games/warhammer-40k/fields';
import { warhammerRules } from '../../games/warhammer-40k/rules';
import { capital } from '../../base/words';

const flag = (path: string, label: string, help: string): Field => policyField(path, label, FLAG, help, true);
const NO_LIMITED = flag(
  'noLimited',
  'No Limited weapons',
  'Leaves out weapons that can be used only a few times a battle.',
);

const SITUATION: Record<Matchup['action'], Field[]> = {
  shoot: [
    policyField(
      'play.objective',
      'Objective',
      POLICIES.objective,
      'Decides the best weapon, and how both sides play.',
      true,
    ),
    policyField('vantage', 'Vantage', count(0, 2), 'The Accurate that shooters get from height.', true),
    policyField(
      'distance',
      'Distance',
      count(0, 99),
      'In inches. Weapons with a shorter Range are left out; 0 keeps them all.',
      true,
    ),
    flag('cover', 'Cover', 'Each target has one cover save.'),
    flag('obscured', 'Obscured', 'Each target is obscured.'),
    NO_LIMITED,
    policyField('vantageCover', 'Vantage cover', FLAG, 'With Cover: one critical cover save or two normal ones.'),
    policyField('play.cover', 'Take cover', POLICIES.habit, 'Best play decides after seeing the attack dice.'),
  ],
  fight: [
    policyField(
      'play.attackerStance',
      "Attacker's stance",
      POLICIES.stance,
      'Decides its weapon, and every choice it makes.',
      true,
    ),
    policyField(
      'play.defenderStance',
      "Defender's stance",
      POLICIES.stance,
      'Decides its weapon, and every choice it makes.',
      true,
    ),
    NO_LIMITED,
  ],
};

const DOING: Record<string, string> = { shot: 'being shot', ranged: 'shooting', melee: 'fighting' };

/**
 * The rules for a side's role, and any other that it holds. A side keeps its rules when the sides are swapped or the
 * action changes, and they count again in the findings, which go each way round.
 */
function sideRuleFields(registry: Registry, path: string, role: string, switches: Switches): Field[] {
  const kept = registry.list.filter(({ key, on }) => !on.includes(role) && getAt(switches, `${path}.rules.${key}`));
  return [
    ...ruleFields(registry, path, role),
    ...kept.flatMap((rule) =>
      ruleFields(registryOf([rule]), path, rule.on[0]).map((field) => ({
        ...field,
        label: `${field.label} (when ${rule.on.map((each) => DOING[each] ?? each).join(' or ')})`,
      })),
    ),
  ];
}

function warhammerSections(action: Matchup['action'], switches: Switches): Section[] {
  const settings = [...SITUATION_40K.fields, ...PLAY.fields].map((field) => ({
    ...field,
    path: `warhammer.${field.path}`,
  }));
  const extra = (title: string, path: string, role: string): Section => ({
    title,
    holder: { path, registry: warhammerRules, role },
    fields: sideRuleFields(warhammerRules, path, role, switches),
  });
  return [
    {
      title: 'Situation',
      fields: [...settings, flag('noLimited', 'No One Shot weapons', 'Leaves out weapons that fire once a battle.')],
    },
    extra('Every weapon', 'warhammer.weapons', action === 'shoot' ? 'ranged' : 'melee'),
    extra('Every target', 'warhammer.target', 'target'),
  ];
}

/** The form for a matchup's switches, with one for each condition that some rule on either side asks about. */
export function switchSections({ action, attackers, defenders, switches }: Matchup): Section[] {
  if (attackers[0].game === 'warhammer-40k') return warhammerSections(action, switches);
  const roles = ROLES_IN[action];
  const lineups = [attackers, defenders].map((teams, side) => lineUp(teams as Team[], roles[side], switches));
  const conditions = conditionsOn(lineups, roles);
  const sideSection = (path: 'attacker' | 'defender', side: number): Section => {
    const held = switches[path]?.switches ?? {};
    const asked = switchesIn(conditions[side]);
    const names = unique([...asked, ...Object.keys(held).filter((name) => held[name])]);
    return {
      title: `All ${path}s`,
      holder: { path, registry: killTeamRules, role: roles[side] },
      fields: [
        flag(`${path}.injured`, 'Injured', 'Each has just under half its wounds left, and its Hit is 1 worse.'),
        ...names.map((name) =>
          flag(
            `${path}.switches.${name}`,
            capital(name),
            asked.includes(name)
              ? 'A rule or effect in play asks about this, and the dice cannot know it.'
              : 'Nothing asks about this here, but it holds for this side the other way round too.',
          ),
        ),
        ...sideRuleFields(killTeamRules, path, roles[side], switches),
      ],
    };
  };
  const rerolls = policyField('play.rerolls', 'Re-rolls', POLICIES.rerolls, 'Best play may re-roll successes.');
  return [
    { title: 'Situation', fields: [...SITUATION[action], rerolls] },
    sideSection('attacker', 0),
    sideSection('defender', 1),
  ];
}
