// The phrases that change the dice.
import { range, unique } from '../../../base/lists';
import { parseDice, printDice, type Dice } from '../../../dice/expression';
import type { Rules } from '../../../model/registry';
import { readRuleText } from '../../../model/rule-text';
import type { Edit, OneDieRoll, Stat, WeaponTest } from '../modifiers/schema';
import { warhammerRules } from '../rules';
import type { Context, Effect, Fact, Reach } from './context';
import { readFact, readTarget } from './facts';
import { changesNoDice } from './no-dice';
import { clause, phrase, withEffect, type Phrase, type State } from './phrase';
import { STAT } from './tidy';
import { readWeapons, readWho } from './who';

const TEXT = '[^,;:]+';
const STATS = `(${STAT}(?:/${STAT})*)`;
const rules = (granted: Rules): Edit[] => [{ kind: 'rules', rules: granted }];
const lower = (text: string): string => text.toLowerCase();

/** An effect on the attack that the sentence is about. */
const onAttack = (shape: string, read: (parts: string[]) => Edit[] | undefined): Phrase =>
  phrase(shape, (parts, state) => withEffect(state, state.context.attack, read(parts)));

const IGNORED: [RegExp, string][] = [
  [/(?:ballistic|weapon) skill/gi, 'ignoresSkillModifiers'],
  [/hit roll/gi, 'ignoresHitModifiers'],
  [/wound roll/gi, 'ignoresWoundModifiers'],
];
const IGNORED_WORDS =
  "(?:ballistic skill|weapon skill|hit roll|wound roll|that attack's|characteristic|the following|the|to|and/or|and|or|any|all|modifiers|[ :;,])+";
const ONE_DIE = 'one (?:hit|wound|damage) roll';

const ROLLS = [
  onAttack(
    "(?:you can )?(add|subtract) (\\d) (?:to|from|form) (?:the|that attack's) (hit|wound) roll",
    ([verb, by, roll]) => [
      { kind: 'roll', roll: lower(roll) as 'hit', by: /add/i.test(verb) ? Number(by) : -Number(by) },
    ],
  ),
  onAttack('(?:you can )?re-roll an? (hit|wound|damage)(?: roll of| roll| of) 1', ([roll]) =>
    rules({ [`${lower(roll)}Reroll`]: 'ones' }),
  ),
  onAttack('(?:you can )?re-roll the (hit|wound|damage) roll', ([roll]) => rules({ [`${lower(roll)}Reroll`]: 'best' })),
  // Such a roll always succeeds, so "successful" matters only below what a modified skill can need.
  onAttack('an? (?:successful )?unmodifi?ed (hit|wound) roll of (\\d)\\+ scores a critical \\1', ([roll, face]) =>
    critical(roll, face),
  ),
  onAttack('a critical (hit|wound) is scored on an? (?:successful )?unmodified \\1 roll of (\\d)\\+', ([roll, face]) =>
    critical(roll, face),
  ),
  onAttack(`you can ignore any or all modifiers to (${IGNORED_WORDS}),`, ([list]) =>
    rules(Object.fromEntries(IGNORED.filter(([words]) => list.match(words)).map(([, key]) => [key, true]))),
  ),
  phrase(
    `you can re-roll (${ONE_DIE}(?:(?:,| or| and) (?:you can )?(?:re-roll )?${ONE_DIE})*) (?:when resolving (?:those|its) attacks|for an attack made by (${TEXT}))`,
    ([list, maker], state) => {
      const who = readWho(maker ?? 'it', state.context);
      const rolls = lower(list).match(/hit|wound|damage/g) as OneDieRoll[];
      if (!who || (/ or /i.test(list) && / and /i.test(list))) return undefined;
      const sets = / or /i.test(list) ? [rolls] : rolls.map((roll) => [roll]);
      return withEffect(
        state,
        { who, side: 'attack' },
        sets.map((each) => ({ kind: 'rerollOne', rolls: each })),
      );
    },
  ),
];

function critical(roll: string, face: string): Edit[] {
  return rules({ [/hit/i.test(roll) ? 'criticalHit' : 'criticalWound']: Number(face) });
}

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
  const names = lower(list).split('/');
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
    return isSoftened ? rules({ reduceDamage: -each.by })[0] : each;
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

const CHARACTERISTICS = [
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
    withEffect(state, state.context.attack, rules({ halveDamage: true })),
  ),
];

const BRACKETS = '\\[[^\\]]+\\]';
const abilitiesIn = (list: string): string[] => list.match(/(?<=\[)[^\]]+/g) ?? [list];

/** Assault and the like make no edit. */
function granted(abilities: string[]): Edit[] | undefined {
  const { rules: read, unmodelled } = readRuleText(warhammerRules, abilities.join(','));
  const active = Object.entries(read).filter(([key]) => !warhammerRules.byKey.get(key)!.inert);
  if (unmodelled.length > 0 || read.pistol || read.extraAttacks) return undefined;
  return active.length > 0 ? rules(Object.fromEntries(active)) : [];
}

const reachOf = (owner: string, context: Context): Reach | undefined =>
  /^th(?:at|e) attack$/i.test(owner) ? context.attack : readWeapons(owner, context);

function withOptions(state: State, owner: string, options: string[] = []): State | undefined {
  const reach = reachOf(owner, state.context);
  if (!reach || !options.length) return undefined;
  return options.reduce<State | undefined>(
    (sofar, option) =>
      sofar &&
      withEffect(
        sofar,
        { ...reach, facts: [{ words: `${option.toUpperCase()} is the one chosen` }] },
        granted([option]),
      ),
    state,
  );
}

const OPTIONS = `((?:[ ,;•]*(?:or )?${BRACKETS})+)`;
const GRANTS = [
  phrase(
    `(${TEXT}?) (?:ha(?:s|ve)|gains?) (?:the )?(${BRACKETS}(?:(?:,| and|, and) ${BRACKETS})*|[a-z -]+?(?: \\d)?(?= ability))(?: ability)?`,
    ([owner, list], state) => {
      const reach = reachOf(owner, state.context);
      const next = reach === state.context.attack ? state : { ...state, context: { ...state.context, weapons: reach } };
      return withEffect(next, reach, granted(abilitiesIn(list)));
    },
  ),
  phrase(`(${TEXT}?) ha(?:s|ve) ([+-]\\d) to (hit|wound) rolls`, ([owner, by, roll], state) =>
    withEffect(state, reachOf(owner, state.context), [{ kind: 'roll', roll: lower(roll) as 'hit', by: Number(by) }]),
  ),
  phrase(
    `select one of the following ability to apply to (${TEXT}?)(?: until the end of the phase)?:${OPTIONS},`,
    ([owner, list], state) => withOptions(state, owner, abilitiesIn(list)),
  ),
  clause(`select one of the following ability(?::${OPTIONS})?,`, ([list]) => ({
    options: list ? abilitiesIn(list) : [],
  })),
  phrase(`(${TEXT}?) ha(?:s|ve) that ability(?::${OPTIONS})?,`, ([owner, list], state) =>
    withOptions(state, owner, list ? abilitiesIn(list) : state.context.options),
  ),
];

const AGAINST =
  '(?: against (that attack|(?:ranged|melee|psychic) attacks|mortal wounds|psychic attacks and mortal wounds|mortal wounds and psychic attacks))?';

/** An effect on the models that the phrase starts with. */
function onModels(shape: string, read: (parts: string[], against: string) => Edit[] | undefined): Phrase {
  return phrase(`(?:(${TEXT}?) (?:ha(?:s|ve)|gains?) )?${shape}${AGAINST}`, ([owner, ...parts], state) => {
    const { context, effects, start } = state;
    const last = effects.length > start ? effects.at(-1)! : undefined;
    // "... and a 4+ invulnerable save" goes on with the same models.
    const who = owner ? readWho(owner, context) : last?.side === 'defence' ? last.who : undefined;
    const against = lower(parts.at(-1) ?? '');
    const edits = read(parts, against);
    const type = /^(ranged|melee)/.exec(against)?.[1] as WeaponTest['type'];
    const isPsychic = against === 'psychic attacks' && edits?.[0].kind === 'set';
    const weapons = type ? { type } : isPsychic ? { rule: 'psychic' } : {};
    return withEffect(state, who && { who, side: 'defence', weapons }, edits);
  });
}

function feelNoPain(face: string, against: string): Edit[] {
  const keys = [/mortal/.test(against) && 'feelNoPainMortal', /psychic/.test(against) && 'feelNoPainPsychic'].filter(
    Boolean,
  );
  return rules(Object.fromEntries((keys.length > 0 ? keys : ['feelNoPain']).map((key) => [key, Number(face)])));
}

const MOVING = '(?:infiltrators|deep strike|lone operative|fights first|scouts \\d+")';
const DEFENCES = [
  onModels(
    '(?:an? )?(?:(\\d)\\+ invulnerable save|invulnerable save(?: characteristic)? of (\\d)\\+)',
    ([a, b], against) =>
      /mortal/.test(against) ? undefined : [{ kind: 'set', stat: 'invulnerable', to: Number(a ?? b) }],
  ),
  onModels('(?:the |an? )?(?:feel no pain (\\d)\\+|(\\d)\\+ feel no pain)(?: ability)?', ([a, b], against) =>
    feelNoPain(a ?? b, against),
  ),
  onModels(`(?:the )?(?:(?:${MOVING} and )?stealth(?: and ${MOVING})?(?: ability)?|benefit of cover)`, (_, against) =>
    /psychic|mortal|melee/.test(against) ? undefined : rules({ stealth: true }),
  ),
  phrase(`(${TEXT}) cannot have the benefit of cover`, ([owner], state) => {
    const who = readWho(owner, state.context);
    if (!who?.isEnemy) return undefined;
    return withEffect(state, { who, side: 'defence', weapons: { type: 'ranged' } }, rules({ ignoresCover: true }));
  }),
];

const AMOUNT = '(\\d*D\\d(?:\\+\\d)?|\\d+) mortal wounds?';
const OUTCOME = `(?:on(?: an?)?|for each) (\\d)(\\+|-\\d)?,? (that (?:enemy )?units?|this model|this model's unit|this unit) suffers ${AMOUNT}`;

const MORTAL_WOUNDS = [
  phrase(`(${OUTCOME}(?:[;,] ${OUTCOME})*)(?: \\(to a maximum of (\\d+) mortal wounds\\))?,`, (parts, state) => {
    const { roll, enemy, that } = state.context;
    if (!roll || !enemy || that !== enemy) return undefined;
    const faces: Dice[] = Array(6).fill(0);
    for (const [, from, to, victim, amount] of parts[0].matchAll(new RegExp(OUTCOME, 'gi'))) {
      if (/^this/i.test(victim)) continue;
      for (const face of range(Number(from), to === '+' ? 6 : Number(to?.slice(1) ?? from)))
        faces[face - 1] = printDice(parseDice(amount)!);
    }
    if (faces.length > 6 || !faces.some(Boolean) || (roll.dice > 1 && !/^for each/i.test(parts[0]))) return undefined;
    const most = parts.at(-1);
    const edit: Edit = {
      kind: 'mortalWounds',
      faces,
      ...(roll.dice > 1 && { dice: roll.dice }),
      ...(roll.perModel && { perModel: true }),
      ...(most && { most: Number(most) }),
      ...(state.context.isAfter && { after: true }),
    };
    const who = { covers: roll.perModel ? ('unit' as const) : ('bearer' as const), facts: enemy.facts };
    const hasCharged = roll.facts.some(({ attack }) => attack?.charged);
    const context = { ...state.context, facts: roll.facts, attack: undefined };
    return withEffect(
      { ...state, context },
      { who, side: 'attack', ...(hasCharged && { weapons: { type: 'melee' } }) },
      [edit],
    );
  }),
  // What a failed test costs its own side is no part of the attack.
  clause(`on a 1, (?:this model|this model's unit|this unit) suffers ${AMOUNT}`, (_, { roll }) => roll && {}),
];

const keysOf = ({ edits }: Effect): string[] =>
  edits.flatMap((edit) =>
    edit.kind === 'rules'
      ? Object.keys(edit.rules)
      : edit.kind === 'set' && edit.stat === 'invulnerable'
        ? edit.stat
        : '+',
  );

/** Puts a condition that follows an effect on it. If it could also be meant for the one before, that is too unsure. */
function withLastFacts(state: State, facts: Fact[] | undefined): State | undefined {
  const own = state.effects.slice(state.start);
  const last = own.pop();
  if (!facts || !last || state.isOpen || own.some(({ isClosed }) => !isClosed)) return undefined;
  return {
    ...state,
    effects: [...state.effects.slice(0, -1), { ...last, facts: [...last.facts, ...facts], isClosed: true }],
  };
}

/** The conditions and durations that follow an effect with no comma. */
export const AFTERWORDS = [
  phrase(`(?:when|while) targeting (${TEXT}),`, ([target], state) =>
    state.effects.at(-1)?.side === 'attack' ? withLastFacts(state, readTarget(target, state.context)) : undefined,
  ),
  phrase(`(?:if|while) (${TEXT}),`, ([text], state) => withLastFacts(state, readFact(text, state.context))),
  phrase("until the (?:start|end) of (?:the|your(?: opponent's)? next) (?:\\w+ )?(?:phase|turn)", (_, state) => {
    const { facts, that, phase } = state.context;
    return !phase && (facts.length > 0 || that?.facts.length) ? state : undefined;
  }),
];

const IDLE_TOPIC =
  /objective control|leadership|move(?:ment)? characteristic|(?:advance|charge) rolls?|regains|eligible to|battle-shock test|gain \dCP|scouts \d|deep strike|fights first|lone operative|infiltrators|(?:loses|has) the \w+ keyword|can move|can fly/i;
const CONDITIONAL = /\b(?:if|while|when|each time|until|unless|instead|select|once|provided|after|can use)\b/i;

const REMARKS = [
  phrase('as well', (_, state) => (state.effects.length > 1 ? state : undefined)),
  // The better of two like rules counts, so both can stand. A bonus would add up, and cannot.
  phrase('instead', (_, state) => {
    const last = state.effects.at(-1);
    const earlier = state.effects.slice(0, state.start || -1).flatMap(keysOf);
    const replacing = state.start ? state.effects.slice(state.start) : [last!];
    return last && replacing.flatMap(keysOf).every((key) => key !== '+' && earlier.includes(key)) ? state : undefined;
  }),
  // A clause beside the others that changes no dice, such as one on Objective Control.
  phrase(`(${TEXT})`, ([text], state) =>
    IDLE_TOPIC.test(text) && !CONDITIONAL.test(text) && changesNoDice(text) ? { ...state, isOpen: false } : undefined,
  ),
];

export const EFFECTS: Phrase[] = [...ROLLS, ...CHARACTERISTICS, ...GRANTS, ...DEFENCES, ...MORTAL_WOUNDS, ...REMARKS];
