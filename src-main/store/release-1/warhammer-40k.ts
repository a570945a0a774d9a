import { numberNamesakes, product, unique } from '@shared/base/lists';
import type { Place } from '@shared/analysis/matchup/mapping';
import { merged, numbered, type Entry, type Rules } from './numbering';

interface Holder {
  rules?: Rules;
  [stat: string]: unknown;
}
interface Weapon extends Holder {
  name: string;
  modeOf?: string;
}
interface Unit {
  name: string;
  leads?: string;
  keywords: string[];
  groups: (Holder & { keywords?: string[] })[];
  weapons: Weapon[];
}
interface Army {
  name: string;
  units: Unit[];
}
export interface WarhammerMatchup {
  action: string;
  attackers: Army[];
  defenders: Army[];
  switches: { noLimited?: boolean; warhammer?: { weapons?: Holder; target?: Holder } };
}

type Arm = Pick<Entry, 'weapon' | 'profile'>;

const NOT_STATS = ['name', 'unmodelled', 'importedAs', 'modeOf', 'stowed'];

const statsOf = (holder: Holder, side?: Holder): Holder => ({
  ...Object.fromEntries(Object.entries(holder).filter(([key]) => !NOT_STATS.includes(key))),
  rules: merged(holder.rules, side?.rules),
});

/** Each unit followed by its leaders. */
function fielded({ units }: Army): Unit[][] {
  const hosts = units.filter(({ leads }) => !leads).map(({ name }) => name);
  const isAttached = ({ leads }: Unit): boolean => leads !== undefined && hosts.includes(leads);
  return units
    .filter((unit) => !isAttached(unit))
    .map((host) => [host, ...units.filter((unit) => isAttached(unit) && unit.leads === host.name)]);
}

function volleysOf(members: Unit[], { action, switches }: WarhammerMatchup): Arm[] {
  const slots = members.flatMap(({ weapons }) => {
    const held = weapons.filter(
      ({ type, stowed, rules }) =>
        type === (action === 'shoot' ? 'ranged' : 'melee') && !stowed && !(switches.noLimited && rules?.oneShot),
    );
    return unique(held.map((weapon) => weapon.modeOf ?? weapon)).map((key) =>
      held.filter((weapon) => (weapon.modeOf ?? weapon) === key),
    );
  });
  if (!slots.length) return [];
  const mixes =
    slots.reduce((ways, modes) => ways * modes.length, 1) <= 32
      ? product(slots)
      : Array.from({ length: Math.max(...slots.map((modes) => modes.length)) }, (_, i) =>
          slots.map((modes) => modes[i] ?? modes.at(-1)!),
        );
  const large = members.some(({ keywords }) => keywords.some((keyword) => /^(monster|vehicle)$/i.test(keyword)));
  return mixes.map((mix) => {
    const chosen = mix.filter((_, i) => slots[i].length > 1 || slots.length === 1);
    const name = unique(chosen.map((weapon) => weapon.name)).join(', ') || 'all weapons';
    return {
      weapon: mix.length > 1 && name !== 'all weapons' ? `${name} and the rest` : name,
      profile: [mix.map((weapon) => statsOf(weapon, switches.warhammer?.weapons)), large],
    };
  });
}

function targetOf(members: Unit[], { switches }: WarhammerMatchup): Arm[] {
  const [first, ...others] = members.flatMap(({ groups }, i) =>
    groups.map((group) => (i ? { ...group, character: true } : group)),
  );
  const keywords = unique([...members.flatMap((member) => member.keywords), ...(first.keywords ?? [])]).slice(0, 100);
  // The order of keys told profiles apart too, so `others` takes its place among them.
  const lead = { ...first, keywords, ...(others.length && { others: true }) };
  return [{ weapon: null, profile: [lead, ...others].map((group) => statsOf(group, switches.warhammer?.target)) }];
}

export function warhammerPlaces(matchup: WarhammerMatchup): Place[][] {
  const place = (armies: Army[], armsOf: typeof volleysOf): Place[] =>
    numbered(
      numberNamesakes(armies).flatMap((team, i) => {
        const units = fielded(armies[i]);
        const names = numberNamesakes(units.map((members) => ({ name: members.map(({ name }) => name).join(' + ') })));
        return names.flatMap((name, u) => armsOf(units[u], matchup).map((arm) => ({ team, name, ...arm })));
      }),
    );
  return [place(matchup.attackers, volleysOf), place(matchup.defenders, targetOf)];
}
