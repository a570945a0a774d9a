import { clamp } from '../../../base/lists';
import { cappedTest, modifiersOf, totalOf, type RollModifier, type RollTest } from './roll';
import type { WarhammerScenario } from '../schema';
import type { Weapon } from './resolve';

export interface HitTest extends RollTest {
  /** Changes to the skill itself, which are outside the cap. */
  skillChanges: RollModifier[];
  /** The modifiers that Psychic or another rule sets aside. */
  ignored: RollModifier[];
  indirect: boolean;
}

/** Undefined for a Torrent weapon, which makes no hit roll. */
export function hitTest(weapon: Weapon, scenario: WarhammerScenario): HitTest | undefined {
  const { gun, rules, defenders } = weapon;
  const { situation = {}, play } = scenario;
  if (rules.torrent) return undefined;
  const core = play?.reading === 'core';
  const ranged = gun.type !== 'melee';
  const indirect = Boolean(ranged && rules.indirectFire && situation.indirect);
  const covered =
    ranged &&
    !rules.ignoresCover &&
    (situation.cover || indirect || defenders.every((defender) => defender.rules.stealth));
  const cover = modifiersOf('Cover', covered ? -1 : 0);

  const all = [
    ...modifiersOf('Hit modifier', situation.hitModifier),
    ...weapon.hitModifiers,
    ...modifiersOf('Heavy', ranged && rules.heavy && situation.stationary ? 1 : 0),
    ...(core ? [] : cover),
  ];
  const changes = [
    ...modifiersOf('Skill change', situation.skillModifier),
    ...weapon.skillChanges,
    ...modifiersOf('Plunging Fire', ranged && situation.plungingFire ? 1 : 0),
    ...(core ? cover : []),
  ];
  const ignored = [
    ...all.filter(({ by }) => (rules.psychic && !core) || (by < 0 && (rules.psychic || rules.ignoresHitModifiers))),
    ...changes.filter(({ by }) => by < 0 && ((rules.psychic && core) || rules.ignoresSkillModifiers)),
  ];
  const skillChanges = changes.filter((change) => !ignored.includes(change));
  const skill = clamp(weapon.skill! - totalOf(skillChanges), 2, 6);

  const test = cappedTest(
    skill,
    all.filter((modifier) => !ignored.includes(modifier)),
    Number(rules.criticalHit || 6),
  );
  const floor = core && indirect ? (situation.stationary && situation.spotted ? 4 : 6) : 2;
  return {
    needs: test.needs,
    modifiers: test.modifiers,
    total: test.total,
    applied: test.applied,
    passOn: Math.max(floor, test.passOn),
    critOn: Math.max(floor, Math.min(test.critOn, Math.max(test.passOn, Number(rules.successfulCriticalHit || 6)))),
    skillChanges,
    ignored,
    indirect,
  };
}
