import { describe, expect, test } from 'vitest';
import { LIMITS } from '@shared/base/limits';
import { activationsOf } from '@shared/games/kill-team/plan/action-points';
import { activationLabel, planAttackerOf, planTargetOf } from '@shared/games/kill-team/plan/activations';
import { planSchema } from '@shared/games/kill-team/plan/schema';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { operative, teamOf, weapon } from '../../../analysis/matchup/pack-teams';

const gun = (name, rules) => weapon(name, 'ranged', rules);
const fists = weapon('Fists', 'melee');

function attackerOf(pack, weapons, apl, options, more) {
  const team = teamOf(pack, [operative('Recruit', weapons, { apl })], more);
  return planAttackerOf(team, team.operatives[0], options);
}
const listed = (...args) => attackerOf(...args).activations.map((steps) => steps.map(({ name }) => name).join(' > '));

describe('activations', () => {
  test('two points buy a Shoot, or a Charge and a Fight; three buy all three', () => {
    expect(listed('blooded', [gun('Rifle'), fists], 2)).toEqual(['Rifle', 'Fists']);
    const [steps, ...others] = attackerOf('blooded', [gun('Rifle'), fists], 3).activations;
    expect(others).toEqual([]);
    expect(steps.map(({ facts }) => facts?.movement)).toEqual([undefined, 'charged']);
    expect(activationLabel(steps)).toBe('Shoot with Rifle, then Charge and Fight with Fists');
  });

  test('within control range it fights with no Charge, and cannot shoot', () => {
    const { activations } = attackerOf('legionaries', [gun('Boltgun'), fists], 2, { inControlRange: true });
    expect(activations.map(activationLabel)).toEqual(['Fight with Fists, then Fight with Fists']);
  });

  test('Astartes needs a bolt weapon in one of its two Shoots', () => {
    expect(listed('legionaries', [gun('Bolt pistol'), gun('Flamer'), fists], 3)).toEqual([
      'Bolt pistol > Bolt pistol',
      'Bolt pistol > Flamer',
      'Flamer > Bolt pistol',
      'Bolt pistol > Fists',
      'Flamer > Fists',
      'Fists > Fists',
    ]);
    expect(listed('legionaries', [gun('Boltgun')], 3, { picks: { astartes: false } })).toEqual(['Boltgun']);
    expect(listed('plague-marines', [gun('Wind', { psychic: true })], 3)).toEqual(['Wind']);
  });

  test('a dearer second Shoot leaves no point to move', () => {
    const weapons = [gun('Heavy bolter')];
    expect(listed('angels-of-death', weapons, 3)).toEqual(['Heavy bolter > Heavy bolter']);
    expect(listed('angels-of-death', weapons, 3, { facts: { movement: 'moved' } })).toEqual(['Heavy bolter']);
  });

  test('Rapid Fire stays still', () => {
    const weapons = [gun('Hot-shot lasgun'), gun('Meltagun')];
    const [single, twice] = attackerOf('kasrkin', weapons, 2).activations;
    expect(single.map(({ name }) => name)).toEqual(['Meltagun']);
    expect(twice.map(({ facts }) => facts.movement)).toEqual(['stationary', 'stationary']);
    expect(listed('kasrkin', weapons, 3, { facts: { movement: 'moved' } })).toEqual(['Hot-shot lasgun', 'Meltagun']);
    expect(attackerOf('kasrkin', [...weapons, fists], 4).activations.every(({ length }) => length < 3)).toBe(true);
  });

  test('Heavy allows only the move that it names, and never a Charge', () => {
    const weapons = [gun('Cannon', { heavy: true }), gun('Stubber', { heavy: 'dash' }), fists];
    expect(listed('blooded', weapons, 3)).toEqual(['Cannon', 'Stubber', 'Fists']);
    expect(listed('blooded', weapons, 3, { facts: { movement: 'dashed' } })).toEqual(['Stubber', 'Fists']);
    expect(listed('blooded', weapons, 3, { facts: { movement: 'moved' } })).toEqual(['Fists']);
  });

  test('Limited and Range hold', () => {
    expect(listed('strike-force-variel', [gun('Bomb', { limited: 1 })], 3)).toEqual(['Bomb']);
    expect(listed('strike-force-variel', [gun('Bomb', { limited: 2 })], 3)).toEqual(['Bomb > Bomb']);
    expect(listed('blooded', [gun('Pistol', { range: 8 }), gun('Rifle')], 2, { distance: 9 })).toEqual(['Rifle']);
  });

  test('picked equipment hands out its weapons', () => {
    const equipment = [gun('Krak grenade')];
    const options = { picks: { explosiveGrenades: true } };
    expect(listed('blooded', [gun('Rifle')], 2, {}, { equipment })).toEqual(['Rifle']);
    expect(listed('blooded', [gun('Rifle')], 2, options, { equipment })).toEqual(['Rifle', 'Krak grenade']);
  });

  test('an armoury still makes a valid plan, against the best melee weapon', () => {
    const guns = [...'ABCDEFGH'].map((letter) => gun(`Gun ${letter}`));
    const axe = weapon('Axe', 'melee', { brutal: true }, [5, 7]);
    const team = teamOf('deathwatch', [operative('Recruit', [...guns, fists, axe], { apl: 3 })]);
    const [attacker, target] = [planAttackerOf, planTargetOf].map((of) => of(team, team.operatives[0]));
    expect(attacker.activations).toHaveLength(LIMITS.planActivations);
    expect(new Set(attacker.activations.flat().map(({ name }) => name)).size).toBe(10);
    expect(target.melee).toMatchObject({ name: 'Axe', rules: { brutal: true } });
    expect(planSchema.safeParse({ game: 'kill-team', attackers: [attacker], targets: [target] }).error).toBeUndefined();
  });

  test('every extra attack of every pack allows a second attack, at its cost', () => {
    const entries = SHIPPED_PACKS.flatMap(({ entries }) => entries.filter(({ attacks }) => attacks));
    expect(entries.length).toBeGreaterThan(40);
    for (const entry of entries)
      for (const extra of entry.attacks) {
        const names = ['Other', ...(extra.both ?? []), ...(extra.atLeastOne ?? []), ...(extra.exactlyOne ?? [])];
        const attacks = names.map((name) => ({ action: extra.action, weapon: name }));
        const most = (apl, isOn) => {
          const who = {
            apl,
            teamRules: [{ ...entry, attacks: [extra] }],
            picks: { [entry.id]: isOn },
            switches: extra.condition?.switch ? { [extra.condition.switch]: true } : {},
          };
          const all = activationsOf(who, attacks, { inControlRange: extra.action === 'fight' });
          return Math.max(...all.map(({ length }) => length));
        };
        expect([most(3, true), most(3, false), most(1, true)], entry.name).toEqual([2, 1, extra.free ? 2 : 1]);
      }
  });
});
