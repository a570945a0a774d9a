// Changes to the characteristics of weapons and models.
import { unique } from '../../../../base/lists';
import type { Edit, Stat, WeaponTest } from '../../modifiers/schema';
import type { Reach } from '../context';
import { granting, phrase, TEXT, withEffect, type State } from '../phrase';
import { STAT } from '../tidy';
import { readWeapons, readWho } from '../who';

const STATS = `(${STAT}(?:/${STAT})*)`;
const STAT_KEYS: Record<string, Stat | undefined> = {
  attacks: 'attacks',
  strength: 'strength',
  'armour penetration': 'ap',
  damage: 'damage',
  'ballistic skill': 'skill',
  'weapon skill': 'skill',
  toughness: 'toughness',
  save: 'save',
};

/** Edits the stats of an attack, of weapons or of models. Move and the like are passed over. */
function withStats(
  state: State,
  list: string,
  owner: string,
  edit: (stat: Stat) => Edit | undefined,
): State | undefined {
  const { context } = state;
  const names = list.toLowerCase().split('/');
  const stats = unique(names.flatMap((name) => STAT_KEYS[name] ?? []));
  const ofModels = stats.filter((stat) => stat === 'toughness' || stat === 'save').length;
  if (!stats.length || (ofModels > 0 && ofModels < stats.length)) return undefined;
  const isAttack = /^(?:that|the) attack$/i.test(owner);
  const who = ofModels ? readWho(owner, context) : undefined;
  const whole: Reach | undefined = ofModels
    ? who && { who, side: 'defence' }
    : isAttack
      ? context.attack
      : readWeapons(owner, context);
  if (!whole) return undefined;
  const skills = names.filter((name) => name.endsWith('skill'));
  const type: WeaponTest['type'] =
    skills.length === 1 ? (skills[0] === 'weapon skill' ? 'melee' : 'ranged') : undefined;
  if (type && (whole.weapons?.type ?? type) !== type) return undefined;
  if (type && !whole.weapons?.type && stats.length > 1) return undefined;
  const typed = type ? { ...whole, weapons: { ...whole.weapons, type } } : whole;
  const reach = isAttack ? typed : { ...typed, isOfProfile: true };
  const edits = stats.map(edit).map((each): Edit | undefined => {
    const isSoftened = reach.side === 'defence' && each?.kind === 'change' && each.stat === 'damage' && each.by < 0;
    return isSoftened ? granting({ reduceDamage: -each.by })[0] : each;
  });
  const next = ofModels || isAttack ? state : { ...state, context: { ...context, weapons: whole } };
  return edits.every((each) => each !== undefined) ? withEffect(next, reach, edits) : undefined;
}

function changed(state: State, verb: string, by: string, list: string, owner: string): State | undefined {
  const isUp = /add|improve|\+/i.test(verb);
  // "Add 1" to a stat that is better when lower could mean either.
  const isVague = (stat: Stat): boolean => /add|subtract/i.test(verb) && ['ap', 'skill', 'save'].includes(stat);
  return withStats(state, list, owner.replace(/^its$/i, 'it'), (stat) =>
    isVague(stat) ? undefined : { kind: 'change', stat, by: isUp ? Number(by) : -Number(by) },
  );
}

const setTo = (state: State, list: string, owner: string, to: string): State | undefined =>
  withStats(state, list, owner, (stat) => ({ kind: 'set', stat, to: Math.abs(Number(to)) }));

export const CHARACTERISTICS = [
  phrase(
    `(add|subtract) (\\d+) (?:to|from) the ${STATS} characteristic of (${TEXT})`,
    ([verb, by, list, owner], state) => changed(state, verb, by, list, owner),
  ),
  phrase(`(add|subtract) (\\d+) (?:to|from) (${TEXT})'s ${STATS} characteristic`, ([verb, by, owner, list], state) =>
    changed(state, verb, by, list, owner),
  ),
  phrase(
    `(improve|worsen) (?:the|that) ${STATS} characteristic of (${TEXT}) by (\\d+)`,
    ([verb, list, owner, by], state) => changed(state, verb, by, list, owner),
  ),
  phrase(`(improve|worsen) (${TEXT})'s ${STATS} characteristic by (\\d+)`, ([verb, owner, list, by], state) =>
    changed(state, verb, by, list, owner),
  ),
  phrase(
    `the ${STATS} characteristic of (${TEXT}) is (improved|worsened) by (\\d+)`,
    ([list, owner, verb, by], state) => changed(state, verb, by, list, owner),
  ),
  phrase(`(${TEXT}) ha(?:s|ve) ([+-])(\\d+) ${STATS}`, ([owner, sign, by, list], state) =>
    changed(state, sign, by, list, owner),
  ),
  phrase(`(${TEXT}) ha(?:s|ve) an? ${STATS} characteristic of (-?\\d+)\\+?`, ([owner, list, to], state) =>
    setTo(state, list, owner, to),
  ),
  phrase(`change the ${STATS} characteristic of (${TEXT}) to (\\d+)\\+?`, ([list, owner, to], state) =>
    setTo(state, list, owner, to),
  ),
  phrase('halve the damage characteristic of that attack', (_, state) =>
    withEffect(state, state.context.attack, granting({ halveDamage: true })),
  ),
];
