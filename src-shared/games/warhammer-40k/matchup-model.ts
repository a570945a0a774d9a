import { TIE } from '../../dice/distribution';
import { numberNamesakes, sum } from '../../base/lists';
import { ALL_WEAPONS, fieldedUnits, type Army, type Fielded } from './roster/army';
import { HEADLINE } from './kinds';
import type { MatchupAction } from '../../model/game';
import type { WarhammerSwitches } from './matchup-switches';
import { describeSections } from '../../model/caption';
import type { Metric } from '../../model/metrics';
import { mergeRules, printRules } from '../../model/registry';
import { describeGroup, describeGun } from './describe';
import { PLAY, SITUATION } from './fields';
import { warhammerRules } from './rules';
import { groupsOf, type Group, type Gun, type WarhammerScenario } from './schema';
import { attack } from './engine/sequence';
import { asStored, Profiles, type MatchupModel, type Entrant, type Shown } from '../../model/matchup-model';

type Target = WarhammerScenario['target'];
interface Attacker {
  weapons: Gun[];
  large: boolean;
}

const STORED: Metric[] = HEADLINE;
const pointsLost: Shown['of'] = (figures, at, _, target) =>
  target.points ? (figures[at] / target.wounds) * target.points : NaN;
const SHOWN: Shown[] = [
  ...STORED.map(({ key }) => asStored(STORED, key)),
  {
    key: 'shareOfWounds',
    label: 'Share of wounds',
    chance: true,
    of: (figures, at, _, target) => figures[at] / target.wounds,
  },
  {
    key: 'pointsPerPoint',
    label: 'Points destroyed per point spent',
    of: (figures, at, unit, target) => (unit.points ? pointsLost(figures, at, unit, target) / unit.points : NaN),
  },
];

const nameless = <T extends Gun | Group>({ name: _, unmodelled: __, ...stats }: T): T => stats as T;

function captionOf(action: MatchupAction, armies: Army[], switches: WarhammerSwitches): string {
  const { noLimited, warhammer = {} } = switches;
  const extra = [
    ['Every weapon', warhammer.weapons],
    ['Every target', warhammer.target],
  ] as const;
  return [
    `Each unit ${action === 'shoot' ? 'shoots' : 'fights'} once with all its weapons, in the modes that do most damage. Points destroyed are the target's points times its share of wounds lost.`,
    ...describeSections(warhammer, [SITUATION, PLAY]),
    ...extra.map(
      ([who, side]) => printRules(warhammerRules, side?.rules) && `${who}: ${printRules(warhammerRules, side?.rules)}.`,
    ),
    noLimited && 'No One Shot weapons.',
    armies.some(({ edition }) => edition === 10) && '10th edition stats are run under 11th edition rules.',
    armies.some(({ units }) => units.some(({ abilities }) => abilities?.length)) &&
      'Abilities that exist only as prose are not modelled.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function warhammerModel(
  action: MatchupAction,
  attacking: Army[],
  defending: Army[],
  switches: WarhammerSwitches,
): MatchupModel<WarhammerScenario> {
  const { situation, play, weapons: forWeapons, target: forTargets } = switches.warhammer ?? {};
  const withRules = <T extends Gun | Group>(holder: T, side: typeof forWeapons): T => ({
    ...holder,
    rules: mergeRules(warhammerRules, holder.rules, side?.rules),
  });
  const [rows, columns] = [new Profiles<Attacker>(), new Profiles<Target>()];
  const attackers: Attacker[][] = [];
  const targets: Target[] = [];

  const enter = (armies: Army[], choicesOf: (unit: Fielded) => Entrant['choices']): Entrant[] =>
    numberNamesakes(armies).flatMap((team, teamIndex) => {
      const units = fieldedUnits(armies[teamIndex]);
      return numberNamesakes(units).map((name, i) => {
        const wounds = sum(groupsOf(units[i]).map((group) => group.models * group.wounds));
        return { name, team, teamIndex, count: 1, wounds, points: units[i].points, choices: choicesOf(units[i]) };
      });
    });

  const attackWith = (unit: Fielded): Entrant['choices'] => {
    const large = unit.keywords.some((keyword) => /^(monster|vehicle)$/i.test(keyword));
    const volleys = unit.volleys(
      action === 'shoot' ? 'ranged' : 'melee',
      ({ rules }) => !(switches.noLimited && rules?.oneShot),
    );
    const ways = volleys.map(({ weapons }) => ({ weapons: weapons.map((gun) => withRules(gun, forWeapons)), large }));
    attackers.push(ways);
    return ways.map(({ weapons }, i) => ({
      weapon:
        weapons.length > 1 && volleys[i].name !== ALL_WEAPONS ? `${volleys[i].name} and the rest` : volleys[i].name,
      profile: rows.add({ weapons: weapons.map(nameless), large }),
      unmodelled: weapons.flatMap(({ unmodelled }) => unmodelled ?? []),
    }));
  };

  const standAs = (unit: Fielded): Entrant['choices'] => {
    const groups = groupsOf(unit).map((group) => withRules(group, forTargets));
    const join = ([first, ...others]: Group[]): Target => ({ ...first, others });
    targets.push(join(groups));
    return [
      {
        weapon: null,
        profile: columns.add(join(groups.map(nameless))),
        unmodelled: groups.flatMap(({ unmodelled }) => unmodelled ?? []),
      },
    ];
  };

  const scenario = ({ weapons, large }: Attacker, target: Target): WarhammerScenario => ({
    game: 'warhammer-40k',
    weapons,
    target,
    situation: { ...situation, ...(large && { attackerIsMonsterOrVehicle: true }) },
    play,
  });
  const profileScenario = (row: number, column: number): WarhammerScenario =>
    scenario(rows.list[row], columns.list[column]);

  return {
    attackers: enter(attacking, attackWith),
    defenders: enter(defending, standAs),
    rows: rows.list.map(({ weapons }) => weapons.map(describeGun).join(' and ')),
    columns: columns.list.map((target) => groupsOf({ target }).map(describeGroup).join(' and ')),
    stored: STORED,
    shown: SHOWN,
    noun: 'unit',
    defenderChooses: false,
    caption: captionOf(action, [...attacking, ...defending], switches),
    profileScenario,
    scenariosOf: (attacker, choice, defender) => [scenario(attackers[attacker][choice], targets[defender])],
    figuresAt(row, column) {
      const { expectedDamage, expectedModelsSlain, killChance } = attack(profileScenario(row, column));
      return [expectedDamage, expectedModelsSlain, killChance];
    },
    prefers: (_, figures, a, b) => figures[a] > figures[b] + TIE,
  };
}
