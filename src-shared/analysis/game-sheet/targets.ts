import { maxBy, unique } from '../../base/lists';
import { plural } from '../../base/words';
import { NOISE } from '../../tables/numbers';
import { figure } from '../../tables/table';
import type { Matrix } from '../matchup/matrix';
import { shortNames, someOf, someWith } from '../matchup/names';
import { alike, attacksBy, figuresOf, meanOver, placesIn, shootingMethod, weaponOf } from './pairing';
import type { Pairing, Section } from './pairing';

const MOST_ROWS = 14;

interface Gun {
  shooter: number;
  label: string;
  limited: boolean;
  /** Against each of their operatives. */
  kills: number[];
  damages: number[];
}

/** An operative's guns that are its best against someone. A Limited one does not hide the best of the rest. */
function bestGuns(matrix: Matrix, shooter: number): Gun[] {
  const guns = matrix.model.attackers[shooter].choices.map((_, choice): Gun => {
    const [kills, damages] = ['killChance', 'expectedDamage'].map((key) => figuresOf(matrix, key, shooter, choice));
    return { shooter, ...weaponOf(matrix, shooter, choice), kills, damages };
  });
  const bestOf = (some: Gun[]): Gun[] =>
    placesIn(matrix.model.defenders).flatMap((d) => maxBy(some, (gun) => gun.kills[d] + NOISE * gun.damages[d]) ?? []);
  return unique([...bestOf(guns), ...bestOf(guns.filter(({ limited }) => !limited))]);
}

/** Each of my guns against each of their operatives. */
export function targetsSection({ team, opponent, cover, whole }: Pairing): Section {
  const matrix = attacksBy('shoot', team, opponent, { cover });
  const { attackers, defenders } = matrix.model;
  const [mine, theirs] = [attackers, defenders].map(shortNames);
  const guns = placesIn(attackers).flatMap((shooter) => bestGuns(matrix, shooter));
  const mean = (values: number[]): number => meanOver(defenders, values);
  const all = alike(guns, ({ label, kills, damages }) => [label, kills, damages]).sort(
    ([a], [b]) => mean(b.kills) - mean(a.kills) || mean(b.damages) - mean(a.damages),
  );
  const shown = whole ? all : all.slice(0, MOST_ROWS);
  const killsOn = (target: number): number[] => shown.map(([gun]) => gun.kills[target]);
  const targets = alike(placesIn(defenders), killsOn).sort(
    ([a], [b]) => Math.max(...killsOn(b)) - Math.max(...killsOn(a)),
  );
  const largest = maxBy(targets, ({ length }) => length)!;
  const heading = (group: number[]): string =>
    group === largest && group.length > 2 && targets.length > 2 ? 'The rest' : someOf(theirs, group);
  const rows = shown.map((group) => {
    const [{ label, kills, damages }] = group;
    const shooters = group.map(({ shooter }) => shooter);
    const chances = targets.map(([target]) => ({
      ...figure(kills[target], { chance: true }),
      strong: kills[target] > NOISE && kills[target] > Math.max(...killsOn(target)) - NOISE,
    }));
    return [someWith(mine, shooters, label), ...chances, figure(mean(damages))];
  });
  const left = all.length - shown.length;
  return {
    title: 'Who should target whom',
    sentences: guns.length
      ? [
          'The chance that one Shoot kills, with the easiest target first and the best gun for each marked.',
          ...(left ? [`Left out for room: ${plural(left, 'weaker gun')}.`] : []),
        ]
      : [`${team.name} have no guns.`],
    list: { columns: ['My gun', ...targets.map(heading), 'Mean damage'], heads: 1, rows },
    method: shootingMethod(cover),
  };
}
