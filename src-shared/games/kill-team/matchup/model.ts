import { attacksToDeal, TIE } from '../../../dice/distribution';
import { possibleClauses } from '../effects/clauses';
import { ROLES_IN, type Effect } from '../effects/edits';
import { fight, fightFigures, gains, shoot, shootInTurn } from '../engine';
import { killTeamRules } from '../rules';
import { retaining } from '../rules/retaining';
import { rolling } from '../rules/rolling';
import type { Combatant, FightScenario, KillTeamScenario, ShootScenario } from '../schema';
import { EXPECTED_DAMAGE, KILL_CHANCE } from '../../../model/metrics';
import type { MatchupAction } from '../../../model/game';
import type { KillTeamSwitches } from './switches';
import type { Team } from '../roster/team';
import { describeWeapon } from '../describe';
import type { Metric } from '../../../model/metrics';
import { printRules } from '../../../model/registry';
import { asStored, Profiles, type MatchupModel, type Entrant, type Shown } from '../../../model/matchup-model';
import { unique } from '../../../base/lists';
import { atOnce, mapInSteps, type Steps } from '../../../base/steps';
import { unmodelledOf } from '../notes';
import { checkPicks } from '../teams/as-played';
import { describeTeamRules } from '../teams/describe';
import { sidesWithRules } from '../teams/in-play';
import { scenariosOf, type Attacks } from './activation';
import { captionOf } from './caption';
import { describeTeam } from './legal-teams';
import { canonicalOf, combatantsIn, lineUpInSteps, settledFor, testsOn, type Lined } from './lineup';

const SHOOT: Metric[] = [EXPECTED_DAMAGE, KILL_CHANCE, { key: 'woundsLost', label: 'Wounds lost' }];
const FIGHT: Metric[] = [
  EXPECTED_DAMAGE,
  KILL_CHANCE,
  { key: 'expectedDamageTaken', label: 'Damage taken' },
  { key: 'deathChance', label: 'Death chance', chance: true },
];

/** The rules that bear on the roll alone, and so not on what its successes do. */
const DICE_ONLY = new Set([...rolling, ...retaining].map(({ key }) => key));

const isDiceOnly = ({ edit }: Effect): boolean =>
  ['reroll', 'dice', 'face'].includes(edit.kind) || (edit.kind === 'rule' && DICE_ONLY.has(edit.rule));

const offenceOf = ({ damage, rules, effects, wounds }: Combatant): string =>
  JSON.stringify([
    damage,
    Object.keys(rules!).filter((key) => !DICE_ONLY.has(key)),
    effects!.filter((effect) => !isDiceOnly(effect)),
    wounds,
  ]);

const share = (column: number): Shown => ({
  key: 'shareOfWounds',
  label: 'Share of wounds',
  chance: true,
  of: (figures, at, _, target) => figures[at + column] / target.wounds,
});
const SHOWN = {
  shoot: [asStored(SHOOT, 'killChance'), asStored(SHOOT, 'expectedDamage'), share(2)],
  fight: [
    {
      key: 'edge',
      label: 'Kill less death chance',
      chance: true,
      signed: { above: 'attacker ahead', below: 'defender ahead' },
      of: (figures, at) => figures[at + 1] - figures[at + 3],
    },
    asStored(FIGHT, 'killChance'),
    asStored(FIGHT, 'expectedDamage'),
    share(0),
    { ...asStored(FIGHT, 'deathChance'), low: true },
    { ...asStored(FIGHT, 'expectedDamageTaken'), low: true },
  ],
} satisfies Record<string, Shown[]>;

/** A Fight has the attacks needed to kill only when it is solved to its endings. */
function metricsOf(
  action: MatchupAction,
  toKill: Metric | false,
): Pick<MatchupModel<KillTeamScenario>, 'stored' | 'shown'> {
  const stored = [...(action === 'shoot' ? SHOOT : FIGHT), ...(toKill ? [toKill] : [])];
  return { stored, shown: [...SHOWN[action], ...(toKill ? [{ ...asStored(stored, toKill.key), low: true }] : [])] };
}

function shootCell(scenarios: ShootScenario[]): number[] {
  const [scenario] = scenarios;
  const { expectedDamage, killChance, distribution } = scenarios.length > 1 ? shootInTurn(scenarios) : shoot(scenario);
  const left = scenario.defender.woundsLeft ?? scenario.defender.wounds;
  return [
    expectedDamage,
    killChance,
    distribution.reduce((lost, p, damage) => lost + p * Math.min(damage, left), 0),
    attacksToDeal(distribution, left),
  ];
}

function fightCell(scenario: FightScenario): number[] {
  const { kill, death, dealt, taken } = fightFigures(scenario);
  return [dealt, Math.min(1, kill), taken, Math.min(1, death)];
}

function fightsCell(scenario: FightScenario): number[] {
  const { attacker, defender } = fight(scenario);
  return [
    attacker.expectedDamage,
    Math.min(1, attacker.killChance),
    defender.expectedDamage,
    Math.min(1, defender.killChance),
    attacksToDeal(attacker.distribution, scenario.defender.woundsLeft ?? scenario.defender.wounds),
  ];
}

const describe = (who: Combatant): string =>
  [
    who.attacks ? describeWeapon(who) : `Save ${who.save}+`,
    who.wounds && `${who.wounds} wounds`,
    !who.attacks && printRules(killTeamRules, who.rules),
  ]
    .filter(Boolean)
    .join(', ');

const describeAttacks = ({ who, twice, second }: Attacks): string =>
  `${describe(who)}${twice ? ', twice' : ''}${second ? `, then ${describe(second)}` : ''}`;

export function* killTeamSteps(
  action: MatchupAction,
  attacking: Team[],
  defending: Team[],
  switches: KillTeamSwitches,
): Steps<MatchupModel<KillTeamScenario>> {
  const roles = ROLES_IN[action];
  const isWhole = switches.per === 'activation';
  const countsToKill = action === 'shoot' || isWhole || Boolean(switches.attacksToKill);
  const lineups = [
    yield* lineUpInSteps(attacking, roles[0], switches),
    yield* lineUpInSteps(defending, roles[1], switches),
  ];
  lineups.flatMap(combatantsIn).forEach(checkPicks);
  const distance = action === 'fight' ? 1 : switches.distance || undefined;
  const playing = yield* mapInSteps(
    lineups,
    (lineup, side) =>
      new Map(combatantsIn(lineup).map((who) => [who, settledFor(who, roles[side], distance, isWhole)])),
  );
  const sides = playing.map((side) => [...side.values()]);
  const tests = testsOn(sides, roles);
  const aplMatters = sides[0].some((who) =>
    possibleClauses(who, roles[0]).some(({ clause: { edit } }) => edit.kind === 'stat' && edit.stat === 'savesOnApl'),
  );
  const canonicals = new Map<Combatant, Combatant>();
  for (const [side, own] of playing.entries()) {
    yield;
    for (const [who, settled] of own) canonicals.set(who, canonicalOf(settled, roles[side], tests[side], aplMatters));
  }
  yield;
  const profiles = [new Profiles<Attacks>(), new Profiles<Attacks>()];
  const numbers = new Map<Attacks, number>();
  // Profiles that share a Fight's table or a Shoot's replies are numbered together, so that caches are still warm.
  lineups.forEach((lineup, side) => {
    const offences = lineup
      .flatMap(({ options }) => options)
      .map((option) => ({ option, offence: offenceOf(canonicals.get(option.who)!) }));
    for (const { option } of offences.sort((a, b) => (a.offence < b.offence ? -1 : Number(a.offence > b.offence)))) {
      const { who, twice, second } = option;
      const profile = { who: canonicals.get(who)!, twice, second: second && canonicals.get(second) };
      numbers.set(option, profiles[side].add(profile));
    }
  });
  const leftOut = (who: Combatant, side: number): string[] =>
    who.teamRules ? unique(unmodelledOf(who, [roles[side]])) : who.unmodelled!;
  const enter =
    (side: number) =>
    ({ options, ...entrant }: Lined): Entrant => ({
      ...entrant,
      choices: options.map((option) => {
        const { weapon, who, second } = option;
        const unmodelled = second ? unique([...leftOut(who, side), ...leftOut(second, side)]) : leftOut(who, side);
        return { weapon, profile: numbers.get(option)!, unmodelled };
      }),
    });
  const [attackers, defenders] = lineups.map((lineup, side) => lineup.map(enter(side)));
  const sentenceOn = (team: Team): string => describeTeam(team, switches);
  const sentences = [yield* mapInSteps(attacking, sentenceOn), yield* mapInSteps(defending, sentenceOn)];
  const { play, bare } = switches;
  const frame = { ...(action === 'shoot' && distance && { distance }), ...(bare && { bare }) };
  const scenarios = (attacks: Attacks, { who: defender }: Attacks): KillTeamScenario[] =>
    scenariosOf(
      attacks,
      (attacker) => ({ game: 'kill-team', action, attacker, defender, play, ...frame }) as KillTeamScenario,
    );
  const profileScenarios = (row: number, column: number): KillTeamScenario[] =>
    scenarios(profiles[0].list[row], profiles[1].list[column]);
  const stances = [play?.attackerStance ?? 'duel', play?.defenderStance ?? 'duel'];
  const aim = play?.objective === 'kill' ? 1 : 0;

  return {
    attackers,
    defenders,
    rows: profiles[0].list.map(describeAttacks),
    columns: profiles[1].list.map(describeAttacks),
    ...metricsOf(
      action,
      countsToKill && { key: 'attacksToKill', label: `${isWhole ? 'Activations' : 'Attacks'} needed to kill` },
    ),
    noun: 'operative',
    per: switches.per,
    defenderChooses: action === 'fight',
    caption: captionOf({ action, attackers: attacking, defenders: defending, switches }),
    describeRoster: (side, teamIndex) => sentences[side][teamIndex],
    describeRules: (cell) => (sidesWithRules(cell).length ? describeTeamRules([cell], []) : []),
    inputs: { rows: profiles[0].list, columns: profiles[1].list, shared: { action, play, ...frame, countsToKill } },
    profileScenario: (row, column) => profileScenarios(row, column)[0],
    scenariosOf: (attacker, choice, defender, answer) =>
      scenarios(lineups[0][attacker].options[choice], lineups[1][defender].options[answer]),
    figuresAt(row, column) {
      const all = profileScenarios(row, column);
      const [cell] = all;
      if (cell.action === 'shoot') return shootCell(all as ShootScenario[]);
      return countsToKill ? fightsCell(cell) : fightCell(cell);
    },
    prefers(who, figures, a, b) {
      const gap = (column: number): number => figures[a + column] - figures[b + column];
      if (action === 'fight')
        return who
          ? gains(stances[1], gap(3), gap(1), gap(2), gap(0))
          : gains(stances[0], gap(1), gap(3), gap(0), gap(2));
      return Math.abs(gap(aim)) > TIE ? gap(aim) > 0 : gap(1 - aim) > TIE;
    },
  };
}

export const killTeamModel = (...inputs: Parameters<typeof killTeamSteps>): MatchupModel<KillTeamScenario> =>
  atOnce(killTeamSteps(...inputs));
