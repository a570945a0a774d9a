import type { Weapon, Team } from './team';
import { printRules } from '../../../model/registry';
import { killTeamRules } from '../rules';
import type { RosterContents, Listing } from '../../../model/game';
import { carried } from './write';
import { EQUIPMENT } from '../import/sheet';
import { plural, counted } from '../../../base/words';
import { unique, sum } from '../../../base/lists';

const OPERATIVE = ['Operative', 'Count', 'APL', 'Save', 'Wounds'];
const WEAPON = ['Weapon', 'Type', 'ATK', 'HIT', 'DMG', 'WR', 'Not modelled'];

function weaponCells({ name, type, attacks, hit, damage, rules, unmodelled }: Weapon): string[] {
  return [
    name,
    type,
    `${attacks}`,
    `${hit}+`,
    damage.join('/'),
    printRules(killTeamRules, rules),
    unmodelled.join(', '),
  ];
}

/** An operative's own cells stand on its first row only, as on a datacard. */
function cardRows(own: string[], weapons: Weapon[]): string[][] {
  const rows = weapons.length > 0 ? weapons.map(weaponCells) : [WEAPON.map(() => '')];
  return rows.map((cells, row) => [...OPERATIVE.map((_, i) => (row === 0 && own[i]) || ''), ...cells]);
}

export function teamListing({ name, operatives, equipment }: Team): Listing {
  const rows = operatives.flatMap(({ name, count, apl, save, wounds, weapons }) =>
    cardRows([name, `${count}`, `${apl ?? ''}`, `${save}+`, `${wounds}`], carried(weapons)),
  );
  if (carried(equipment).length > 0) rows.push(...cardRows([EQUIPMENT], carried(equipment)));
  const size = counted(sum(operatives.map(({ count }) => count)), 'operative');
  return { title: `${name}: ${size}`, columns: [...OPERATIVE, ...WEAPON], rows };
}

export function teamJson({ name, game, operatives }: Team): object {
  return {
    name,
    game,
    operatives: operatives.map(({ name, count, save, wounds, weapons }) => ({
      name,
      count,
      save,
      wounds,
      weapons: carried(weapons).map(({ name, type, attacks, hit, damage, rules, unmodelled }) => ({
        name,
        type,
        attacks,
        hit,
        damage,
        rules,
        unmodelled,
      })),
    })),
  };
}

export const teamSize = ({ operatives }: Team): string =>
  plural(sum(operatives.map(({ count }) => count)), 'operative');

export function teamContents({ operatives, equipment = [] }: Team): RosterContents {
  const weapons = [...operatives.flatMap((operative) => operative.weapons), ...equipment];
  return {
    members: operatives.map(({ name }) => name),
    weapons: weapons.map(({ name }) => name),
    unmodelled: unique([...operatives, ...weapons].flatMap(({ unmodelled }) => unmodelled ?? [])),
  };
}
