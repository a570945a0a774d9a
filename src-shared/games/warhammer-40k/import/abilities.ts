// Finds the abilities and rules in a roster, and reads each. `reach.ts` decides which models get them.
import { unique } from '../../../base/lists';
import { readRuleText } from '../../../model/rule-text';
import { readAbility, type Reading } from '../abilities/read';
import type { Edit, Modifier } from '../modifiers/schema';
import { isWeaponRule, warhammerRules } from '../rules';
import { isReference, isWeapon } from './weapons';
import { profilesOf, type Branch } from '../../../import/selections';
import type { Warn } from '../../../import/source';

/** An ability or rule, and the selection that holds it. */
export interface Ability {
  name: string;
  /** Without its markup. */
  text: string;
  holder: Branch;
  reading: Reading;
}

/** Leading is modelled, by attaching the unit. */
const ATTACHING = /^(leader|support)$/i;
const NOT_MODELLED: Reading = { status: 'not-modelled' };

const unmarked = (text: string): string =>
  text
    .replace(/\*\*|\^\^/g, '')
    .trim()
    .slice(0, 10_000);

const defence = (name: string, edit: Edit, needs?: string): Reading => ({
  status: 'modelled',
  modifiers: [{ name, side: 'defence', covers: 'bearer', ...(needs && { switch: needs }), edits: [edit] }],
});

/** A defence that is only a name and a roll. The whole text must be the rule: any further word may be a condition. */
function coreDefence(text: string): Edit | undefined {
  const on = Number(/[2-6](?=\+)/.exec(text)?.[0]);
  if (/^(invulnerable save:? \(?[2-6]\+\)?|[2-6]\+ invulnerable save)$/i.test(text))
    return { kind: 'set', stat: 'invulnerable', to: on };
  if (/^feel no pain:? \(?[2-6]\+\)?$/i.test(text)) return { kind: 'rules', rules: { feelNoPain: on } };
  return /^stealth$/i.test(text) ? { kind: 'rules', rules: { stealth: true } } : undefined;
}

const mapModifiers = (reading: Reading, change: (modifier: Modifier) => Modifier | Modifier[]): Reading =>
  reading.status === 'modelled' ? { ...reading, modifiers: reading.modifiers.flatMap(change) } : reading;

const switched = (reading: Reading, needs: string): Reading =>
  mapModifiers(reading, (modifier) => ({ ...modifier, switch: modifier.switch ?? needs.slice(0, 300) }));

/**
 * List builders work most lasting changes of an enhancement or a detachment into the stats that they export, and leave
 * no sign of it. So such a change waits for the user. Only a builder's selections have an `entryId`.
 */
function unlessWorkedIn(reading: Reading, holder: Branch, warn: Warn): Reading {
  if (!holder.get('entryId') || ['model', 'unit'].includes(holder.get('type'))) return reading;
  return mapModifiers(reading, (modifier) => {
    const changes = modifier.edits.filter(({ kind }) => kind === 'change');
    const isLasting = !modifier.switch && !modifier.when && modifier.covers !== 'led';
    const isOwn = changes.some((edit) => modifier.side === 'attack' || /toughness|save/.test(Object(edit).stat));
    if (!isLasting || !isOwn) return modifier;
    warn(`the exported stats may already include ${modifier.name}, so its change to them is off, behind a switch`);
    return [
      { ...modifier, edits: modifier.edits.filter(({ kind }) => kind !== 'change') },
      { ...modifier, edits: changes, switch: 'the stats do not include it already' },
    ].filter(({ edits }) => edits.length > 0);
  });
}

function read(name: string, typed: string, holder: Branch, warn: Warn): Ability {
  const text = unmarked(typed);
  const core = /^([2-6]\+)?$/.test(text) && coreDefence(`${name} ${text}`.trim());
  let reading = core ? defence(name, core) : text && !isReference(name) ? readAbility(name, typed) : NOT_MODELLED;
  if (/\(aura\)/i.test(name)) reading = switched(reading, 'within range of the aura');
  return { name, text, holder, reading: unlessWorkedIn(reading, holder, warn) };
}

const nameOf = (branch: Branch): string => branch.get('name').slice(0, 200);
const isShown = (branch: Branch): boolean =>
  branch.get('hidden') !== 'true' && nameOf(branch) !== '' && !ATTACHING.test(nameOf(branch));

function proseOf(holder: Branch, warn: Warn): Ability[] {
  const stats = profilesOf(holder).filter((each) => isWeapon(each) || ['Unit', 'Transport'].includes(each.type));
  return holder
    .items('profiles')
    .filter((profile) => isShown(profile) && !stats.some(({ type }) => type === profile.get('typeName')))
    .map((profile) => {
      // With its line ends, which part the items of a list.
      const cells = profile.items('characteristics').map((cell) => cell.child('$text'));
      const ability = read(nameOf(profile), cells.join('\n'), holder, warn);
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
function coreRule(name: string, edit: Edit, holder: Branch, prose: Ability[], warn: Warn): Ability[] {
  const [key, on] = edit.kind === 'rules' ? Object.entries(edit.rules)[0] : ['invulnerable', undefined];
  const mention = prose.find(({ text }) =>
    key === 'stealth' ? /(ha(s|ve)|gains?) (the )?stealth|stealth abilit/i.test(text) : has(text, name),
  );
  if (!mention) return [{ name, text: '', holder, reading: defence(name, edit) }];
  if (gives(mention, key)) return [];
  const only = {
    ...(has(mention.text, 'mortal wound') && { feelNoPainMortal: on! }),
    ...(has(mention.text, 'psychic attack') && { feelNoPainPsychic: on! }),
  };
  const isNarrow = key === 'feelNoPain' && Object.keys(only).length > 0;
  warn(`${name} may hold only as ${mention.name} says, so it is off, behind a switch`);
  const reading = defence(name, isNarrow ? { kind: 'rules', rules: only } : edit, `as ${mention.name} says`);
  return [{ name, text: mention.text, holder, reading }];
}

const has = (text: string, words: string): boolean => text.toLowerCase().includes(words.toLowerCase());

/** The rules of `owners` count. Those of the other selections, the wargear, only explain the words that it uses. */
export function abilitiesOf(selections: Branch[], owners: Branch[], warn: Warn): Ability[] {
  const prose = selections.flatMap((holder) => proseOf(holder, warn));
  const rules = unique(owners).flatMap((holder) =>
    holder
      .items('rules')
      .filter(isShown)
      .flatMap((rule) => {
        const name = nameOf(rule);
        const core = coreDefence(name);
        if (core) return coreRule(name, core, holder, prose, warn);
        const isExplanation = /^feel no pain$/i.test(name) && prose.some((each) => has(each.name + each.text, name));
        if (isExplanation || explainsKeyword(name) || prose.some((each) => each.name === name)) return [];
        return read(name, rule.child('description'), holder, warn);
      }),
  );
  return [...prose, ...rules];
}
