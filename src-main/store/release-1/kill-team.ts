import { numberNamesakes } from '@shared/base/lists';
import type { Place } from '@shared/analysis/matchup/mapping';
import { merged, numbered, words, type Rules } from './numbering';

type Role = 'shooting' | 'shot' | 'fighting' | 'retaliating';

interface Effect {
  name: string;
  when: Role[];
  edit: Record<string, unknown>;
  condition?: { switch?: string };
}
interface Holder {
  rules?: Rules;
  effects?: Effect[];
  switches?: Record<string, boolean>;
}
interface Weapon extends Holder {
  name: string;
  type: string;
  stowed?: boolean;
  attacks: number;
  hit: number;
  damage: number[];
}
interface Operative extends Holder {
  name: string;
  save: number;
  wounds: number;
  apl?: number;
  weapons: Weapon[];
}
interface Team extends Holder {
  name: string;
  operatives: Operative[];
}
type Side = Holder & { injured?: boolean };
interface Switches {
  cover?: boolean;
  obscured?: boolean;
  vantage?: number;
  vantageCover?: boolean;
  noLimited?: boolean;
  distance?: number;
  attacker?: Side;
  defender?: Side;
}
export interface KillTeamMatchup {
  action: string;
  attackers: Team[];
  defenders: Team[];
  switches: Switches;
}

const ANY_POOL = `autoCrits curseOfRot balanced ceaseless relentless rerollOnes rending punishing severe normsToCrits
  changeNormsToCrits failsToNorms retainFailsAsNorms mysticScry waaagh closeAssault`;
const ATTACK = 'lethal accurate ignoreInjury puritySeal devastating antiPsyker antiPsykerLethal toxic feast';
const GUARD = 'justAScratch justAScratchNormals saintlyRelics feelNoPain disgustinglyResilient feelNoPainFrom';
const MELEE = `brutal shock assists duelist firstStrikeHalved hammerhand stormShield dueller murderousEntrance shield
  tangle repress riposte stalk crush`;
/** The rules that affected each role. */
const BEARING: Record<Role, string[]> = {
  shooting: words(`${ANY_POOL} ${ATTACK} piercing piercingCrits saturate hot soulstrike bipod magnify hypersense`),
  shot: words(`${ANY_POOL} ${GUARD} hardy cover vantageCover obscured indomitus`),
  fighting: words(`${ANY_POOL} ${ATTACK} ${GUARD} ${MELEE} viciousBlows zealousRage tactualHunter`),
  retaliating: words(`${ANY_POOL} ${ATTACK} ${GUARD} ${MELEE} resolvesFirst`),
};
/** The rules that the order of profiles took no notice of. */
const DICE_ONLY = words(`${ANY_POOL} lethal hardy accurate cover vantageCover obscured piercing piercingCrits saturate
  ignoreInjury puritySeal indomitus`);
const SWITCH_OF: Record<string, string | undefined> = {
  antiPsyker: 'psyker',
  antiPsykerLethal: 'psyker',
  bipod: 'stationary',
  magnify: 'magnified',
  toxic: 'poisoned',
  stalk: 'near terrain',
  tactualHunter: 'expended',
};

const UNARMED: Weapon = {
  name: 'no melee weapon',
  type: 'melee',
  attacks: 1,
  hit: 6,
  damage: [0, 0],
  effects: [
    { name: 'No melee weapon', when: ['fighting', 'retaliating'], edit: { kind: 'stat', stat: 'attacks', by: -1 } },
  ],
};

interface Combatant extends Required<Holder> {
  names: Omit<Place, 'position'>;
  role: Role;
  operative: Operative;
  weapon?: Weapon;
  woundsLeft?: number;
}

function armsOf({ weapons }: Operative, role: Role, { noLimited, distance }: Switches): [string | null, Weapon?][] {
  if (role === 'shot') return [[null]];
  const usable = weapons.filter(({ type, stowed, rules = {} }) => {
    if (stowed || (type === 'ranged') !== (role === 'shooting') || (noLimited && rules.limited)) return false;
    return role !== 'shooting' || !distance || !rules.range || Number(rules.range) >= distance;
  });
  if (!usable.length && role === 'retaliating') return [[null, UNARMED]];
  return numberNamesakes(usable).map((name, i) => [name, usable[i]]);
}

function situational(own: Rules, role: Role, { cover, obscured, vantage, vantageCover }: Switches): Rules {
  if (role === 'shot') return { cover: cover && 1, obscured, vantageCover: cover && vantageCover };
  return role === 'shooting' && vantage ? { accurate: own.accurate ? 2 : vantage } : {};
}

function lineUp(teams: Team[], role: Role, switches: Switches, side: Side = {}): Combatant[] {
  return numberNamesakes(teams).flatMap((team, t) =>
    numberNamesakes(teams[t].operatives).flatMap((name, o) => {
      const operative = teams[t].operatives[o];
      return armsOf(operative, role, switches).map(([label, weapon]) => {
        const own = merged(weapon?.rules, operative.rules);
        return {
          names: { team, name, weapon: label },
          role,
          operative,
          weapon,
          woundsLeft: side.injured ? Math.max(1, Math.ceil(operative.wounds / 2) - 1) : undefined,
          rules: merged(merged(own, side.rules), situational(own, role, switches)),
          effects: [weapon, operative, teams[t], side].flatMap((holder) => holder?.effects ?? []),
          switches: { ...operative.switches, ...side.switches },
        };
      });
    }),
  );
}

const kept = (record: Rules, keys: string[]): [string, unknown][] =>
  Object.keys(record)
    .sort()
    .filter((key) => record[key] && keys.includes(key))
    .map((key) => [key, record[key]]);

const effectsOf = ({ effects, role }: Combatant): Effect[] => effects.filter(({ when }) => when.includes(role));

function switchesAsked(who: Combatant): string[] {
  const granted = effectsOf(who).flatMap(({ edit }): Rules[] =>
    edit.kind === 'rule' && edit.op === 'grant' ? [{ [String(edit.rule)]: edit.value ?? true }] : [],
  );
  return [
    ...[who.rules, ...granted].flatMap((rules) =>
      kept(rules, BEARING[who.role]).flatMap(([key]) => SWITCH_OF[key] ?? []),
    ),
    ...effectsOf(who).flatMap(({ condition }) => condition?.switch ?? []),
  ];
}

export function killTeamPlaces({ action, attackers, defenders, switches }: KillTeamMatchup): Place[][] {
  const lineups = [
    lineUp(attackers, action === 'shoot' ? 'shooting' : 'fighting', switches, switches.attacker),
    lineUp(defenders, action === 'shoot' ? 'shot' : 'retaliating', switches, switches.defender),
  ];
  const everyone = lineups.flat();
  const asked = [...new Set(everyone.flatMap(switchesAsked))];
  const hasEffects = everyone.some(({ effects }) => effects.length);
  const aplMatters = hasEffects || everyone.some(({ rules }) => rules.soulstrike);
  return lineups.map((lineup) => {
    const harms = lineup.map((who) => {
      const { role, operative, weapon, woundsLeft } = who;
      const [rules, effects] = [kept(who.rules, BEARING[role]), effectsOf(who)];
      const profile = [
        weapon ? [weapon.attacks, weapon.hit, weapon.damage] : [operative.save, aplMatters && operative.apl],
        (role !== 'shooting' || woundsLeft !== undefined || hasEffects) && [operative.wounds, woundsLeft],
        rules,
        effects,
        kept(who.switches, asked),
      ];
      const harmful = rules.map(([key]) => key).filter((key) => !DICE_ONLY.includes(key));
      return { entry: { ...who.names, profile }, harm: JSON.stringify([weapon?.damage, effects, harmful]) };
    });
    const sorted = harms.toSorted((a, b) => (a.harm < b.harm ? -1 : Number(a.harm > b.harm)));
    return numbered(
      harms.map(({ entry }) => entry),
      sorted.map(({ entry }) => entry),
    );
  });
}
