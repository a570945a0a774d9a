import { clamp } from '../../../base/lists';
import { cappedTest, modifiersOf, type Modifier, type RollTest } from './roll';
import { groupsOf, type Gun, type WarhammerScenario } from '../schema';

export interface HitTest extends RollTest {
  /** Changes to the skill itself, which are outside the cap. */
  skillChanges: Modifier[];
  /** The modifiers that Psychic sets aside. */
  ignored: Modifier[];
  indirect: boolean;
}

/** Undefined for a Torrent weapon, which makes no hit roll. */
export function hitTest(gun: Gun, scenario: WarhammerScenario): HitTest | undefined {
  const { rules = {} } = gun;
  const { situation = {}, play } = scenario;
  if (rules.torrent) return undefined;
  const core = play?.reading === 'core';
  const ranged = gun.type !== 'melee';
  const indirect = Boolean(ranged && rules.indirectFire && situation.indirect);
  const covered =
    ranged &&
    !rules.ignoresCover &&
    (situation.cover || indirect || groupsOf(scenario).every((group) => group.rules?.stealth));
  const cover = modifiersOf('Cover', covered ? -1 : 0);

  const all = [
    ...modifiersOf('Hit modifier', situation.hitModifier),
    ...modifiersOf('Heavy', ranged && rules.heavy && situation.stationary ? 1 : 0),
    ...(core ? [] : cover),
  ];
  const changes = [
    ...modifiersOf('Skill change', situation.skillModifier),
    ...modifiersOf('Plunging Fire', ranged && situation.plungingFire ? 1 : 0),
    ...(core ? cover : []),
  ];
  const ignored = !rules.psychic ? [] : core ? [...all, ...changes].filter(({ by }) => by < 0) : all;
  const skillChanges = changes.filter((change) => !ignored.includes(change));
  const skill = clamp(
    skillChanges.reduce((needs, { by }) => needs - by, gun.skill!),
    2,
    6,
  );

  const test = cappedTest(
    skill,
    all.filter((modifier) => !ignored.includes(modifier)),
    Number(rules.criticalHit || 6),
  );
  const floor = core && indirect ? (situation.stationary && situation.spotted ? 4 : 6) : 2;
  return {
    ...test,
    passOn: Math.max(floor, test.passOn),
    critOn: Math.max(floor, test.critOn),
    skillChanges,
    ignored,
    indirect,
  };
}
