import { TIE } from '../../dice/distribution';
import { numberNamesakes, sum, unique } from '../../base/lists';
import type { Army } from './roster/army';
import { abilitiesOn, fieldedUnits, type Fielded } from './roster/fielded';
import { HEADLINE } from './kinds';
import type { MatchupAction } from '../../model/game';
import type { WarhammerSwitches } from './matchup-switches';
import { firstFew } from '../../base/words';
import { describeSections, describeUnmodelled } from '../../model/caption';
import type { Metric } from '../../model/metrics';
import { mergeRules, printRules } from '../../model/registry';
import { describeGroup, describeGun } from './describe';
import { PLAY, SITUATION } from './fields';
import { isMonsterOrVehicle, passes } from './keywords';
import { idOf, isOn, labelOf, picksAmong } from './modifiers/picks';
import type { Modifier, Side } from './modifiers/schema';
import { forScenario } from './roster/covering';
import { warhammerRules } from './rules';
import { groupsOf, type Group, type Gun, type WarhammerScenario } from './schema';
import { attack } from './engine/sequence';
import {
  ALL_WEAPONS,
  asStored,
  Profiles,
  type MatchupModel,
  type Entrant,
  type Shown,
} from '../../model/matchup-model';

type Target = WarhammerScenario['target'];
interface Attacker {
  weapons: Gun[];
  large: boolean;
  modifiers: Modifier[];
}
interface Defender {
  target: Target;
  modifiers: Modifier[];
}

const MOST_NAMED = 8;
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

const namesWeapons = ({ weapons }: Modifier): boolean => Boolean(weapons?.named);

function withNames(profiles: string[], modifiers: Modifier[]): string {
  const names = unique(modifiers.map(({ name }) => name));
  return profiles.join(' and ') + (names.length ? `, with ${names.join(', ')}` : '');
}

function describeModifiers(armies: Army[], { warhammer = {} }: WarhammerSwitches): unknown[] {
  const { modifiers: extra = [], picks, bare } = warhammer;
  const own = armies.flatMap((army) => [army, ...army.units].flatMap(({ modifiers }) => modifiers ?? []));
  const listed = (title: string, modifiers: Modifier[]): unknown =>
    modifiers.length && `${title}: ${unique(modifiers.map(labelOf)).join(', ')}.`;
  const changed = bare ? [] : own.filter((each) => picks?.[each.side]?.[idOf(each)] === Boolean(each.switch));
  const added = extra.filter((each) => isOn(each, picks));
  const leftOut = bare
    ? []
    : unique(armies.flatMap(fieldedUnits).flatMap(({ unmodelled }) => unmodelled.map(({ name }) => name)));
  return [
    own.length &&
      (bare ? 'Abilities are left out.' : 'Abilities apply, but one with a switch only if it is turned on.'),
    listed(
      'Turned on',
      changed.filter((each) => each.switch),
    ),
    listed(
      'Turned off',
      changed.filter((each) => !each.switch),
    ),
    listed(
      'Every attacker has',
      added.filter(({ side }) => side === 'attack'),
    ),
    listed(
      'Every target has',
      added.filter(({ side }) => side === 'defence'),
    ),
    ...describeUnmodelled(leftOut.length ? [firstFew(leftOut, MOST_NAMED)] : []),
  ];
}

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
    ...describeModifiers(armies, switches),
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
  const { modifiers: extra = [], picks, bare } = switches.warhammer ?? {};
  const type = action === 'shoot' ? 'ranged' : 'melee';
  const withRules = <T extends Gun | Group>(holder: T, side: typeof forWeapons): T => ({
    ...holder,
    rules: mergeRules(warhammerRules, holder.rules, side?.rules),
  });
  const [rows, columns] = [new Profiles<Attacker>(), new Profiles<Defender>()];
  const attackers: Attacker[][] = [];
  const targets: Defender[] = [];
  const fielded: Record<Side, Fielded[]> = { attack: [], defence: [] };

  const modifiersOf = (unit: Fielded, side: Side): Modifier[] => {
    const models = sum(groupsOf(unit).map((group) => group.models));
    const added = extra.filter(({ units }) => passes(unit.keywords, units)).map((each) => forScenario(each, models));
    return [...(bare ? [] : unit.modifiers), ...added].filter(
      (each) => each.side === side && (each.weapons?.type ?? type) === type,
    );
  };
  const inForce = (modifiers: Modifier[]): Modifier[] =>
    modifiers.filter((each) => isOn(each, picks)).map(({ text: _, from: __, switch: ___, ...each }) => each);
  const abilitiesOf = (unit: Fielded): string[] => (bare ? [] : unit.unmodelled.map(({ name }) => name));

  const enter = (armies: Army[], choicesOf: (unit: Fielded) => Entrant['choices']): Entrant[] =>
    numberNamesakes(armies).flatMap((team, teamIndex) => {
      const units = fieldedUnits(armies[teamIndex]);
      return numberNamesakes(units).map((name, i) => {
        const wounds = sum(groupsOf(units[i]).map((group) => group.models * group.wounds));
        return { name, team, teamIndex, count: 1, wounds, points: units[i].points, choices: choicesOf(units[i]) };
      });
    });

  const standAs = (unit: Fielded): Entrant['choices'] => {
    const groups = groupsOf(unit).map((group) => withRules(group, forTargets));
    const modifiers = modifiersOf(unit, 'defence');
    const join = ([first, ...others]: Group[]): Target => ({ ...first, others });
    fielded.defence.push(unit);
    targets.push({ target: join(groups), modifiers });
    return [
      {
        weapon: null,
        profile: columns.add({ target: join(groups.map(nameless)), modifiers: inForce(modifiers) }),
        unmodelled: [...groups.flatMap(({ unmodelled }) => unmodelled ?? []), ...abilitiesOf(unit)],
      },
    ];
  };
  const defenders = enter(defending, standAs);
  const targetsNameWeapons = columns.list.some(({ modifiers }) => modifiers.some(namesWeapons));

  const attackWith = (unit: Fielded): Entrant['choices'] => {
    const large = isMonsterOrVehicle(unit.keywords);
    const modifiers = modifiersOf(unit, 'attack');
    const on = inForce(modifiers);
    const keepsNames = targetsNameWeapons || on.some(namesWeapons);
    const volleys = unit.volleys(type, ({ rules }) => !(switches.noLimited && rules?.oneShot));
    const ways = volleys.map(({ weapons }) => weapons.map((gun) => withRules(gun, forWeapons)));
    fielded.attack.push(unit);
    attackers.push(ways.map((weapons) => ({ weapons, large, modifiers })));
    return ways.map((weapons, i) => ({
      weapon:
        weapons.length > 1 && volleys[i].name !== ALL_WEAPONS ? `${volleys[i].name} and the rest` : volleys[i].name,
      profile: rows.add({ weapons: keepsNames ? weapons : weapons.map(nameless), large, modifiers: on }),
      unmodelled: [...weapons.flatMap(({ unmodelled }) => unmodelled ?? []), ...abilitiesOf(unit)],
    }));
  };

  const scenario = (attacker: Attacker, defender: Defender): WarhammerScenario => {
    const modifiers = [...attacker.modifiers, ...defender.modifiers];
    return {
      game: 'warhammer-40k',
      weapons: attacker.weapons,
      target: defender.target,
      situation: { ...situation, ...(attacker.large && { attackerIsMonsterOrVehicle: true }) },
      play,
      ...(modifiers.length > 0 && { modifiers }),
    };
  };
  const profileScenario = (row: number, column: number): WarhammerScenario =>
    scenario(rows.list[row], columns.list[column]);

  return {
    attackers: enter(attacking, attackWith),
    defenders,
    rows: rows.list.map(({ weapons, modifiers }) => withNames(weapons.map(describeGun), modifiers)),
    columns: columns.list.map((column) => withNames(groupsOf(column).map(describeGroup), column.modifiers)),
    stored: STORED,
    shown: SHOWN,
    noun: 'unit',
    defenderChooses: false,
    caption: captionOf(action, [...attacking, ...defending], switches),
    inputs: { rows: rows.list, columns: columns.list, shared: { situation, play } },
    profileScenario,
    scenariosOf(attacker, choice, defender) {
      const named = scenario(attackers[attacker][choice], targets[defender]);
      const picked = picksAmong(named.modifiers ?? [], picks);
      const abilities = bare
        ? []
        : [...abilitiesOn(fielded.attack[attacker], 'attack'), ...abilitiesOn(fielded.defence[defender], 'defence')];
      return [{ ...named, ...(picked && { picks: picked }), ...(abilities.length > 0 && { abilities }) }];
    },
    figuresAt(row, column) {
      const { expectedDamage, expectedModelsSlain, killChance } = attack(profileScenario(row, column));
      return [expectedDamage, expectedModelsSlain, killChance];
    },
    prefers: (_, figures, a, b) => figures[a] > figures[b] + TIE,
  };
}
