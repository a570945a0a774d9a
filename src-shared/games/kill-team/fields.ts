import { policyField, ruleFields, type Field, type Section } from '../../model/field';
import { count, FLAG } from '../../model/values';
import { OPPOSITE, type Role, appliesIn } from './effects/edits';
import { factFields } from './teams/fact-fields';
import { rolesOf, rulesOffered, SIDES } from './teams/in-play';
import { pickFields } from './teams/pick-fields';
import { killTeamRules } from './rules';
import { DEFAULT_APL, DEFAULT_DICE, POLICIES, STATS, type Combatant, type KillTeamScenario } from './schema';
import { capital } from '../../base/words';

function operative(scenario: KillTeamScenario, who: 'attacker' | 'defender', role: Role): Section {
  const own: Combatant = scenario[who];
  const stat = (key: string, label: string, spec: Field['spec'], rest: Partial<Field> = { common: true }): Field => ({
    path: `${who}.${key}`,
    label,
    spec,
    ...rest,
  });
  const weapon = [
    stat('attacks', 'Attacks', STATS.attacks),
    stat('hit', 'Hit', STATS.hit),
    stat('damage.0', 'Normal damage', STATS.damage),
    stat('damage.1', 'Critical damage', STATS.damage),
  ];
  const target = [
    stat('dice', 'Defence dice', STATS.dice, { fallback: DEFAULT_DICE, help: 'Before Piercing.' }),
    stat('apl', 'APL', STATS.apl, { fallback: DEFAULT_APL, help: 'Matters only against Soulstrike.' }),
  ];
  const wounds = stat(
    'wounds',
    'Wounds',
    STATS.wounds,
    role === 'shooting'
      ? { fallback: 12, help: 'With Wounds left, decides whether the shooter is injured.' }
      : undefined,
  );
  const left = own.wounds
    ? [
        stat('woundsLeft', 'Wounds left', count(1, own.wounds), {
          fallback: own.wounds,
          help: 'With fewer than half its wounds an operative is injured, and its Hit is 1 worse.',
        }),
      ]
    : [];
  const roles = rolesOf(scenario, who);
  const effects = (own.effects ?? []).filter((effect) => appliesIn(effect, roles));
  return {
    title: capital(who),
    holder: { path: who, registry: killTeamRules, role, roles },
    listed: { [`${who}.effects`]: effects.map(({ name }) => name) },
    fields: [
      ...(role === 'shot' ? [stat('save', 'Save', STATS.save), wounds, ...target] : [...weapon, wounds]),
      ...left,
      ...factFields(scenario, who).filter(({ path }) => path.startsWith(`${who}.`)),
      ...(scenario.bare ? [] : pickFields(rulesOffered(scenario, who), who)),
      ...ruleFields(killTeamRules, who, role).map((field) =>
        field.rule!.key === 'lethal' ? { ...field, idle: 6 } : field,
      ),
    ],
  };
}

export const INITIATIVE: Field = policyField(
  'play.initiative',
  'Initiative',
  POLICIES.initiative,
  'With it, both fighters roll at once and take turns to re-roll, this player first. With none, the attacker settles its dice first.',
  true,
);

function play({ action, play }: KillTeamScenario): Section {
  const rerollHelp = 'Best play may re-roll successes. Fishing re-rolls every non-crit, and needs Relentless.';
  const stanceHelp =
    'Duel: kill chance less death chance. Aggressive: damage dealt. Defensive: least taken. Always strike: never blocks.';
  const habit = (key: string, name: string): Field =>
    policyField(`play.${key}`, `Use ${name}`, POLICIES.habit, `Whether the attacker uses ${name} whenever it can.`);
  const sideRerolls = (who: string): Field => ({
    ...policyField(`play.${who}Rerolls`, `${capital(who)}'s re-rolls`, POLICIES.rerolls, rerollHelp),
    fallback: play?.rerolls ?? 'optimal',
  });
  const byAction =
    action === 'shoot'
      ? [
          policyField(
            'play.objective',
            'Objective',
            POLICIES.objective,
            'The attacker maximises it and the defender minimises it.',
            true,
          ),
          policyField(
            'play.cover',
            'Take cover',
            POLICIES.habit,
            'Best play decides after seeing the attack dice.',
            true,
          ),
        ]
      : [
          policyField('play.attackerStance', "Attacker's stance", POLICIES.stance, stanceHelp, true),
          policyField('play.defenderStance', "Defender's stance", POLICIES.stance, stanceHelp, true),
          INITIATIVE,
          policyField(
            'play.alternate',
            'Take turns to attack',
            FLAG,
            "The two swap roles each round. Results keep the first round's labels.",
          ),
        ];
  return {
    title: 'Play',
    fields: [
      ...byAction,
      policyField('play.rerolls', 'Re-rolls', POLICIES.rerolls, rerollHelp, true),
      {
        path: 'rounds',
        label: 'Rounds',
        spec: STATS.rounds,
        fallback: 1,
        common: true,
        help: "Each round's choices look at that round alone.",
      },
      sideRerolls('attacker'),
      sideRerolls('defender'),
      habit('accurate', 'Accurate'),
      habit('rending', 'Rending'),
      habit('punishing', 'Punishing'),
      habit('severe', 'Severe'),
      policyField(
        'play.mysticScry',
        'Use Mystic Scry to',
        POLICIES.mysticScry,
        'Which half of Mystic Scry the attacker may use.',
      ),
    ],
  };
}

const BARE: Field = {
  ...policyField('bare', 'Bare datacards', FLAG, "Turns off both sides' team rules, and keeps what is picked.", true),
  uncaptioned: true,
};

function bothSides(scenario: KillTeamScenario): Section[] {
  const hasUse = scenario.bare || SIDES.some((side) => scenario[side].teamRules);
  return hasUse ? [{ title: 'Both sides', fields: [BARE] }] : [];
}

/** The distance, if a rule of either side can ask about it. */
function situation(scenario: KillTeamScenario): Section[] {
  const distances = SIDES.flatMap((side) => factFields(scenario, side)).filter(({ path }) => path === 'distance');
  const distance = distances.find(({ common }) => common) ?? distances[0];
  if (!distance) return [];
  return [{ title: 'Situation', fields: [{ ...distance, help: `In inches; 0 is not given. ${distance.help}` }] }];
}

export function killTeamSections(scenario: KillTeamScenario): Section[] {
  const role = scenario.action === 'shoot' ? 'shooting' : 'fighting';
  return [
    ...bothSides(scenario),
    operative(scenario, 'attacker', role),
    operative(scenario, 'defender', OPPOSITE[role]),
    ...situation(scenario),
    play(scenario),
  ];
}
