import { maxBy } from '../../base/lists';
import { NOISE } from '../../tables/numbers';
import { figure } from '../../tables/table';
import type { Matrix } from '../matchup/matrix';
import { shortNames, someWith } from '../matchup/names';
import { alike, attacksBy, figuresOf, meanOver, placesIn, shootingMethod, weaponOf } from './pairing';
import type { Pairing, Section } from './pairing';

/** Of guns, and of melee weapons, which would otherwise crowd the guns out. */
const MOST_OF_A_KIND = 3;

interface Threat {
  attacker: number;
  label: string;
  kill: number;
  damage: number;
}

const danger = ({ kill, damage }: Threat): number => kill + NOISE * damage;

/** Each attacker's most dangerous weapon, over my whole team. One that loses the Fights it starts is no threat. */
function threatsIn(matrix: Matrix): Threat[] {
  const { attackers, defenders } = matrix.model;
  return placesIn(attackers).flatMap((attacker) => {
    const weapons = attackers[attacker].choices.flatMap((_, choice): Threat | [] => {
      const isFight = matrix.matchup.action === 'fight';
      if (isFight && meanOver(defenders, figuresOf(matrix, 'edge', attacker, choice)) < NOISE) return [];
      const [kill, damage] = ['killChance', 'expectedDamage'].map((key) =>
        meanOver(defenders, figuresOf(matrix, key, attacker, choice)),
      );
      const { label } = weaponOf(matrix, attacker, choice);
      return { attacker, label: isFight ? `${label} (melee)` : label, kill, damage };
    });
    return maxBy(weapons, danger) ?? [];
  });
}

export function threatsSection({ team, opponent, cover, whole }: Pairing): Section {
  const matrices = [attacksBy('shoot', opponent, team, { cover }), attacksBy('fight', opponent, team)];
  const theirs = shortNames(matrices[0].model.attackers);
  const worstFirst = ([a]: Threat[], [b]: Threat[]): number => danger(b) - danger(a);
  const threats = matrices.flatMap((matrix) =>
    alike(threatsIn(matrix), ({ label, kill, damage }) => [label, kill, damage])
      .sort(worstFirst)
      .slice(0, whole ? undefined : MOST_OF_A_KIND),
  );
  const rows = threats.sort(worstFirst).map((group) => {
    const [{ label, kill, damage }] = group;
    const holders = group.map(({ attacker }) => attacker);
    return [someWith(theirs, holders, label), figure(kill, { chance: true }), figure(damage)];
  });
  return {
    title: 'Their worst threats',
    sentences: [
      rows.length
        ? 'Their best guns, and the melee weapons that win, averaged over my team.'
        : `${opponent.name} have no gun, and win no Fight on average.`,
    ],
    list: { columns: ['Their weapon', 'Kill', 'Damage'], heads: 1, rows },
    method: `${shootingMethod(cover)} In a Fight both pick their best weapon and play to win the duel.`,
  };
}
