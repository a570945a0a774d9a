// What the clauses read so far have said, and how an effect under them becomes a modifier.
import { unique } from '../../../base/lists';
import type { KeywordTest } from '../keywords';
import type { Condition, Edit, Modifier, Side, WeaponTest } from '../modifiers/schema';

/** Something that must hold. On a side with no condition for it, its words become a switch. */
export interface Fact {
  words: string;
  /** The words follow "the target" or "the attacker", whichever the enemy is. */
  ofEnemy?: boolean;
  attack?: Condition;
  defence?: Condition;
  /** It only says that the unit has a leader. */
  led?: boolean;
}

/** The models that a phrase names. Its facts hold wherever it is named again, as "that unit". */
export interface Who {
  covers: 'bearer' | 'unit' | 'army';
  units?: KeywordTest;
  models?: 'one' | string[];
  isEnemy?: boolean;
  facts: Fact[];
}

/** Some attacks or weapons, and the side that `who` is on in them. */
export interface Reach {
  who: Who;
  side: Side;
  weapons?: WeaponTest;
  facts?: Fact[];
  /** A stat of the weapons or models themselves, and not of one attack. */
  isOfProfile?: boolean;
  /** The attacks have a target, which "that unit" could mean. */
  isAimed?: boolean;
  /** The roll that mortal wounds come from. */
  roll?: Context['roll'];
}

export interface Context {
  facts: Fact[];
  /** "That unit", "that enemy unit", "it", "that attack" and "those weapons". */
  that?: Who;
  enemy?: Who;
  it?: Who;
  attack?: Reach;
  weapons?: Reach;
  /** The attacks of the phase that was named. */
  phase?: 'ranged' | 'melee';
  /** It is used so many times, or lasts for a while. */
  isLimited?: boolean;
  lasts?: boolean;
  /** It happens once the unit has attacked. */
  isAfter?: boolean;
  /** The abilities to choose from. */
  options?: string[];
  /** What the selected enemy is called, such as "suppressed". */
  label?: string;
  /** D6s that were rolled, and what had been said by then. */
  roll?: { dice: number; perModel: boolean; facts: Fact[] };
}

export interface Effect extends Reach {
  facts: Fact[];
  edits: Edit[];
  phase?: Context['phase'];
  /** Something sets it off, so it may not be on unless a condition says when. */
  isSetOff?: boolean;
  /** A condition followed it. */
  isClosed?: boolean;
}

function bothTests(a: KeywordTest = {}, b: KeywordTest = {}): KeywordTest | undefined {
  const [any, other] = [a.any, b.any].filter((each) => each !== undefined).sort((x, y) => y.length - x.length);
  if (other?.length > 1) return undefined;
  const lists = {
    any,
    all: [a.all, b.all, other].flatMap((each) => each ?? []),
    none: [a.none, b.none].flatMap((each) => each ?? []),
  };
  return Object.fromEntries(
    Object.entries(lists).flatMap(([key, list]) => (list?.length ? [[key, unique(list)]] : [])),
  );
}

/** Nothing, if one condition cannot say both. */
function both(a: Condition, b: Condition): Condition | undefined {
  const when = { ...a, ...b };
  if (a.target && b.target && !(when.target = bothTests(a.target, b.target))) return undefined;
  for (const key of ['attackerStrength', 'targetStrength'] as const)
    if (a[key] && b[key]) when[key] = a[key].filter((each) => b[key]!.includes(each));
  return when;
}

/** Nothing, if the effect contradicts its phase. */
export function modifierOf(effect: Effect): Omit<Modifier, 'name'> | undefined {
  const { who, edits, phase } = effect;
  // What is done to an enemy's attacks defends the whole army, and the other way about.
  const side = who.isEnemy ? (effect.side === 'attack' ? 'defence' : 'attack') : effect.side;
  const weapons = { ...(phase && { type: phase }), ...effect.weapons };
  if (phase && weapons.type !== phase) return undefined;
  let covers: Modifier['covers'] = who.covers;
  let when: Condition = {};
  const needs: string[] = [];
  for (const fact of unique([...effect.facts, ...who.facts])) {
    const joined = fact[side] && both(when, fact[side]);
    if (joined) when = joined;
    else if (fact.led && who.covers === 'unit') covers = 'led';
    else if (fact.words)
      needs.push(fact.ofEnemy ? `the ${side === 'attack' ? 'target' : 'attacker'} ${fact.words}` : fact.words);
  }
  if (effect.isSetOff && !needs.length && !(when.charged ?? when.stationary ?? when.attackerStrength))
    needs.push('the ability is in effect');
  return {
    side,
    covers,
    ...(who.units && { units: who.units }),
    ...(Object.keys(weapons).length > 0 && { weapons }),
    ...(Object.keys(when).length > 0 && { when }),
    ...(needs.length > 0 && { switch: unique(needs).join('; ') }),
    edits,
  };
}
