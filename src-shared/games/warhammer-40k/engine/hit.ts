import { clamp } from '../../../base/lists';
import { addModifiers, cappedTest, totalOf, type RollModifier, type RollTest } from './roll';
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

  const all: RollModifier[] = [];
  addModifiers(all, 'Hit modifier', situation.hitModifier);
  all.push(...weapon.hitModifiers);
  if (ranged && rules.heavy && situation.stationary) addModifiers(all, 'Heavy', 1);
  const changes: RollModifier[] = [];
  addModifiers(changes, 'Skill change', situation.skillModifier);
  changes.push(...weapon.skillChanges);
  if (ranged && situation.plungingFire) addModifiers(changes, 'Plunging Fire', 1);
  if (covered) addModifiers(core ? changes : all, 'Cover', -1);

  const counted: RollModifier[] = [];
  const skillChanges: RollModifier[] = [];
  const ignored: RollModifier[] = [];
  for (const each of all) {
    const isIgnored = (rules.psychic && !core) || (each.by < 0 && (rules.psychic || rules.ignoresHitModifiers));
    (isIgnored ? ignored : counted).push(each);
  }
  for (const each of changes) {
    const isIgnored = each.by < 0 && ((rules.psychic && core) || rules.ignoresSkillModifiers);
    (isIgnored ? ignored : skillChanges).push(each);
  }
  const skill = clamp(weapon.skill! - totalOf(skillChanges), 2, 6);

  const test = cappedTest(skill, counted, Number(rules.criticalHit || 6));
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
