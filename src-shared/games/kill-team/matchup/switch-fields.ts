import { switchField, sideRuleFields } from '../../../model/switch-fields';
import { policyField, type Field, type Section } from '../../../model/field';
import { POLICIES } from '../schema';
import { count, FLAG } from '../../../model/values';
import type { MatchupAction, MatchupInputs } from '../../../model/game';
import type { Team } from '../roster/team';
import type { KillTeamSwitches } from './switches';
import { ROLES_IN } from '../effects/edits';
import { lineUp, combatantsIn, testsOn } from './lineup';
import { inputsFor } from '../effects/clauses';
import { unique } from '../../../base/lists';
import { killTeamRules } from '../rules';
import { capital } from '../../../base/words';

const NO_LIMITED = switchField(
  'noLimited',
  'No Limited weapons',
  'Leaves out weapons that can be used only a few times a battle.',
);

const SITUATION: Record<MatchupAction, Field[]> = {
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
    switchField('cover', 'Cover', 'Each target has one cover save.'),
    switchField('obscured', 'Obscured', 'Each target is obscured.'),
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

/** The form for a matchup's switches, with one for each condition that some rule on either side asks about. */
export function switchSections({
  action,
  attackers,
  defenders,
  switches,
}: MatchupInputs<Team, KillTeamSwitches>): Section[] {
  const roles = ROLES_IN[action];
  const lineups = [attackers, defenders].map((teams, side) => lineUp(teams, roles[side], switches));
  const conditions = testsOn(lineups.map(combatantsIn), roles);
  const sideSection = (path: 'attacker' | 'defender', side: number): Section => {
    const held = switches[path]?.switches ?? {};
    const asked = inputsFor(conditions[side], {}).flatMap(({ key }) =>
      key.startsWith('switches.') ? key.slice('switches.'.length) : [],
    );
    const names = unique([...asked, ...Object.keys(held).filter((name) => held[name])]);
    return {
      title: `All ${path}s`,
      holder: { path, registry: killTeamRules, role: roles[side] },
      fields: [
        switchField(`${path}.injured`, 'Injured', 'Each has just under half its wounds left, and its Hit is 1 worse.'),
        ...names.map((name) =>
          switchField(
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
