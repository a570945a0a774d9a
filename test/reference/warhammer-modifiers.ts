// Modifiers, applied one edit at a time to plain copies of a weapon and its target. Shares no code with the engine.
import { average, dice } from './warhammer-rolls';

const has = (groups, word) => groups.some(({ keywords = [] }) => keywords.includes(word));
export const passes = (groups, { any, all = [], none = [] } = {}) =>
  (!any || any.some((word) => has(groups, word))) &&
  all.every((word) => has(groups, word)) &&
  none.every((word) => !has(groups, word));

const REROLLS = ['hitReroll', 'woundReroll', 'saveReroll', 'attacksReroll', 'damageReroll'];

function give(rules, added) {
  for (const [key, value] of Object.entries(added)) {
    const held = rules[key];
    if (!held) rules[key] = value;
    else if (REROLLS.includes(key)) {
      const others = [...new Set([held, value])].filter((each) => each !== 'ones');
      rules[key] = others.length > 1 ? 'best' : (others[0] ?? 'ones');
    } else if (key === 'anti')
      rules.anti = { ...held, ...Object.fromEntries(Object.entries(value).filter(([word, on]) => !(held[word] < on))) };
    else if (key === 'reduceDamage') rules[key] += value;
    else if (/critical|feelNoPain/i.test(key)) rules[key] = Math.min(held, value);
    else if (average(dice(value)) > average(dice(held))) rules[key] = value;
  }
}

export function isInForce({ name, side, switch: needs, when = {} }, { picks, situation = {} }, groups) {
  if (!(picks?.[side]?.[[name, needs].filter(Boolean).join('-')] ?? !needs)) return false;
  for (const key of ['charged', 'stationary']) if (key in when && when[key] !== Boolean(situation[key])) return false;
  for (const key of ['attackerStrength', 'targetStrength'])
    if (when[key] && !when[key].includes(situation[key] ?? 'full')) return false;
  return passes(groups, when.target);
}

export function ownRules(gun, groups) {
  const rules = { ...gun.rules };
  for (const each of gun.against ?? []) if (passes(groups, each.target)) give(rules, each.rules);
  return rules;
}

export function isReached(gun, { weapons = {}, when = {} }, { situation = {} }, groups) {
  const halfRange = gun.type !== 'melee' && Boolean(gun.halfRange ?? situation.halfRange);
  if ('halfRange' in when && when.halfRange !== halfRange) return false;
  if (weapons.type && weapons.type !== (gun.type ?? 'ranged')) return false;
  if (weapons.named && !weapons.named.includes(gun.name)) return false;
  return !weapons.rule || Boolean(ownRules(gun, groups)[weapons.rule]);
}

export const reaching = (gun, scenario, groups) =>
  (scenario.modifiers ?? []).filter(
    (modifier) =>
      isInForce(modifier, scenario, groups) &&
      isReached(gun, modifier, scenario, groups) &&
      !(modifier.side === 'attack' && modifier.bearer && modifier.bearer !== gun.owner),
  );

export const strengthHolds = ({ when: { strength } = {} }, s, t) =>
  ({ above: s > t, atLeast: s >= t, atMost: s <= t, below: s < t })[strength] ?? true;

const covers = ({ side, bearer }, group) => side === 'attack' || !bearer || bearer === group.owner;

/** Each of a copy's `changes` is a list of amounts, by stat or roll. */
function edited(holder, modifiers, side) {
  const copy = { ...holder, rules: { ...holder.rules }, changes: {} };
  for (const modifier of modifiers)
    for (const { kind, rules, stat, roll, by, to } of modifier.edits) {
      if (kind === 'rules' && modifier.side === side) give(copy.rules, rules);
      if (kind === 'set') copy[stat] = stat === 'invulnerable' ? Math.min(to, copy[stat] || 7) : to;
      if (kind === 'change' || kind === 'roll') (copy.changes[stat ?? `${roll}Roll`] ??= []).push(by);
    }
  return copy;
}

export const weaponWith = (gun, groups, modifiers) =>
  edited(
    { ...gun, rules: ownRules(gun, groups) },
    modifiers.filter((modifier) => groups.every((group) => covers(modifier, group))),
    'attack',
  );

/** The group also holds the AP and Damage that it meets. */
export const groupWith = (group, { ap, damage }, modifiers) =>
  edited(
    { ...group, ap: Math.abs(ap), damage },
    modifiers.filter((modifier) => covers(modifier, group)),
    'defence',
  );
