// Finds the abilities and rules in a roster, and reads each. `reach.ts` decides which models get them.
import { Cache } from '../../../base/cache';
import { unique } from '../../../base/lists';
import { readRuleText } from '../../../model/rule-text';
import { readAbility, type Reading } from '../abilities/read';
import { isWeaponRule, warhammerRules } from '../rules';
import { isReference, isWeapon } from './weapons';
import { profilesOf, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';

/** An ability or rule, and the selection that holds it. */
export interface Ability {
  name: string;
  /** Without its markup. It may be empty. */
  text: string;
  holder: Branch;
  reading: Reading;
}

/** Leading is modelled, by attaching the unit. */
const ATTACHING = /^(leader|support)$/i;
const CORE_DEFENCE = /^((invulnerable save|feel no pain):? \(?[2-6]\+\)?|stealth)$/i;
const NOT_MODELLED: Reading = { status: 'not-modelled' };

const unmarked = (text: string): string =>
  text
    .replace(/\*\*|\^\^/g, '')
    .trim()
    .slice(0, 10_000);

const readings = new Cache<string, string, Reading>(5000);

/** Many units share an ability, and a ranking builds a thousand. */
function readingOf(name: string, text: string): Reading {
  const known = readings.get(name, text);
  if (known) return known;
  const reading = readAbility(name, text);
  // The marks tell the reader what is a keyword, and are of no use on screen.
  if (reading.status === 'modelled' && text)
    reading.modifiers = reading.modifiers.map((each) => ({ ...each, text: unmarked(text) }));
  return readings.set(name, text, reading);
}

const has = (text: string, words: string): boolean => text.toLowerCase().includes(words.toLowerCase());

function switched(reading: Reading, needs: string): Reading {
  if (reading.status !== 'modelled') return reading;
  return {
    ...reading,
    modifiers: reading.modifiers.map((each) => ({ ...each, switch: each.switch ?? needs.slice(0, 300) })),
  };
}

function read(name: string, text: string, holder: Branch): Ability {
  const reading = isReference(name) ? NOT_MODELLED : readingOf(name, text);
  const isAura = has(name, '(aura)');
  return { name, text: unmarked(text), holder, reading: isAura ? switched(reading, 'within the aura') : reading };
}

const nameOf = (branch: Branch): string => branch.get('name').slice(0, 200);
const isShown = (branch: Branch): boolean => branch.get('hidden') !== 'true' && nameOf(branch) !== '';

function proseOf(holder: Branch): Ability[] {
  const stats = profilesOf(holder).filter((each) => isWeapon(each) || ['Unit', 'Transport'].includes(each.type));
  return holder
    .items('profiles')
    .filter((profile) => isShown(profile) && !stats.some(({ type }) => type === profile.get('typeName')))
    .map((profile) => {
      // With its line ends, which part the items of a list.
      const cells = profile.items('characteristics').map((cell) => cell.child('$text'));
      const ability = read(nameOf(profile), cells.join('\n'), holder);
      // Abilities under a heading of their own are a menu, from which another ability picks.
      const heading = profile.get('typeName');
      return /^(abilit(y|ies))?$/i.test(heading)
        ? ability
        : { ...ability, reading: switched(ability.reading, `chosen from ${heading}`) };
    });
}

/** The roster explains each weapon keyword in a rule of that name. */
function explainsKeyword(name: string): boolean {
  const { rules, problems } = readRuleText(warhammerRules, name);
  return !/^feel no pain/i.test(name) && (problems.length > 0 || Object.keys(rules).some(isWeaponRule));
}

const gives = ({ reading }: Ability, rule: string): boolean =>
  reading.status === 'modelled' &&
  reading.modifiers.some(
    ({ covers, edits }) =>
      covers !== 'led' &&
      covers !== 'army' &&
      edits.some((edit) => edit.kind === 'rules' && Object.keys(edit.rules).some((key) => key.startsWith(rule))),
  );

/** A roster also lists a rule when an ability only mentions it, and then the rule may not always hold. */
function coreRule(rule: Ability, prose: Ability[], warn: Warn): Ability[] {
  const { name, reading } = rule;
  const mention = prose.find(({ text }) =>
    has(name, 'stealth') ? /(ha(s|ve)|gains?) (the )?stealth|stealth abilit/i.test(text) : has(text, name),
  );
  if (!mention || reading.status !== 'modelled') return [rule];
  const [modifier] = reading.modifiers;
  const rules = modifier.edits.flatMap((edit) => (edit.kind === 'rules' ? [edit.rules] : []))[0] ?? {};
  if (Object.keys(rules).some((key) => gives(mention, key))) return [];
  const only = rules.feelNoPain && {
    ...(has(mention.text, 'mortal wound') && { feelNoPainMortal: rules.feelNoPain }),
    ...(has(mention.text, 'psychic attack') && { feelNoPainPsychic: rules.feelNoPain }),
  };
  const edits = only && Object.keys(only).length > 0 ? [{ kind: 'rules' as const, rules: only }] : modifier.edits;
  warn(`${name} may hold only as ${mention.name} says, so it is off, behind a switch`);
  const modifiers = [{ ...modifier, text: mention.text, edits, switch: `as ${mention.name} says` }];
  return [{ ...rule, reading: { ...reading, modifiers } }];
}

/** The rules of `owners` count. Those of the other selections, the wargear, only explain the words that it uses. */
export function abilitiesOf(selections: Branch[], owners: Branch[], warn: Warn): Ability[] {
  const prose = selections.flatMap(proseOf);
  const rules = unique(owners).flatMap((holder) =>
    holder
      .items('rules')
      .filter(isShown)
      .flatMap((rule) => {
        const name = nameOf(rule);
        if (CORE_DEFENCE.test(name)) return coreRule(read(name, '', holder), prose, warn);
        const isExplanation = /^feel no pain$/i.test(name) && prose.some((each) => has(each.name + each.text, name));
        if (isExplanation || explainsKeyword(name) || prose.some((each) => each.name === name)) return [];
        return read(name, rule.child('description'), holder);
      }),
  );
  return [...prose, ...rules].filter(({ name, reading }) => !ATTACHING.test(name) || reading.status !== 'no-dice');
}
