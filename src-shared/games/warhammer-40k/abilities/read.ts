// Turns an ability's text into modifiers. docs/abilities.md is the manual.
import { modifiersSchema, type Modifier } from '../modifiers/schema';
import { groupBy, unique } from '../../../base/lists';
import { mergeRules } from '../../../model/registry';
import { warhammerRules } from '../rules';
import { modifierOf, type Effect } from './context';
import { changesNoDice } from './no-dice';
import { readEffects } from './sentences';
import { sentencesOf, tidy } from './tidy';

/** `one` for "this model" or "the bearer", or else the names of the models that the text gives, in lower case. */
export type Models = 'one' | string[];

export type Reading =
  | {
      status: 'modelled';
      modifiers: Modifier[];
      /** Set when the modifiers with `covers: 'bearer'` reach only some models, if the unit has several. */
      models?: Models;
    }
  | { status: 'no-dice' }
  | { status: 'not-modelled' };

const LONGEST = 2000;
const NO_DICE =
  /^(?:leader|support|attached unit|transport|deadly demise|deep strike|scouts|infiltrators|lone operative|fights first|firing deck|hover|supreme commander)(?: [\dd+"]+)?(?: \(.*\))?$/i;
/** The text of such an ability now and then gives a unit something more. */
const GRANTS = /\bmodels in that unit (?:have|gain)\b/i;
const OWN_SAVE = /^(invulnerable save|feel no pain)\b[ :(]*(\d\+)?/i;

/** A core ability comes as a name with its value, beside either nothing or the rule in general. */
function spelledOut(name: string, text: string): string {
  if (/^stealth$/i.test(name) && !/\b(?:while|once|unless)\b/i.test(text)) return 'This unit has Stealth';
  const [, rule, named] = OWN_SAVE.exec(name) ?? [];
  const isGeneral = (!text || /\bX\+/i.test(text)) && /\+\)?$/.test(name);
  const value = /^\d\+$/.test(text) ? text : isGeneral && named;
  return rule && value ? `This unit has a ${value} ${rule}` : text;
}

/** Those that differ only in their edits become one. */
function joined(modifiers: Modifier[]): Modifier[] {
  return [...groupBy(modifiers, (each) => JSON.stringify({ ...each, edits: [] })).values()].map((alike) => {
    const edits = alike.flatMap((each) => each.edits);
    const rules = edits.flatMap((edit) => (edit.kind === 'rules' ? [edit.rules] : []));
    const merged = rules.reduce((held, added) => mergeRules(warhammerRules, held, added), {});
    const others = edits.filter(({ kind }) => kind !== 'rules');
    return { ...alike[0], edits: rules.length > 0 ? [{ kind: 'rules', rules: merged }, ...others] : others };
  });
}

export const UNLESS_COUNTED = 'the profile does not include it already';

/** Catalogues and rosters work a standing change of stats into the profile, where it would then count twice. */
function unlessCounted(
  { covers, when, switch: needs, edits }: Omit<Modifier, 'name'>,
  { isOfProfile }: Effect,
): Partial<Modifier> {
  const isStanding = isOfProfile && covers !== 'led' && !when && (!needs || /^this model is equipped/i.test(needs));
  if (!isStanding || !edits.some(({ kind }) => kind === 'change')) return {};
  return { switch: [needs, UNLESS_COUNTED].filter(Boolean).join('; ') };
}

export function readAbility(name: string, text: string): Reading {
  const title = tidy(name);
  if (NO_DICE.test(title) && sentencesOf(tidy(text)).every((each) => !GRANTS.test(each) || changesNoDice(each)))
    return { status: 'no-dice' };
  if (text.length > LONGEST) return { status: 'not-modelled' };
  const plain = spelledOut(title, tidy(text));
  if (!plain || (OWN_SAVE.test(title) && changesNoDice(plain))) return { status: 'not-modelled' };
  if (changesNoDice(plain)) return { status: 'no-dice' };
  const effects = readEffects(plain);
  if (!effects?.length) return { status: 'not-modelled' };

  // A leader does not share the core abilities and the save of the unit that it joins.
  const isOwn = /^(?:invulnerable save|feel no pain|stealth$)/i.test(title);
  const isPsychic = /\bpsychic\b/i.test(title);
  const read = effects.map((effect) => {
    const modifier = modifierOf(effect);
    return (
      modifier && {
        name: name.trim().slice(0, 200),
        ...(text && { text }),
        ...modifier,
        ...(isOwn && modifier.covers === 'unit' && { covers: 'bearer' as const }),
        ...unlessCounted(modifier, effect),
        edits: modifier.edits.map((edit) =>
          edit.kind === 'mortalWounds' && isPsychic ? { ...edit, psychic: true } : edit,
        ),
      }
    );
  });
  const bearers = effects.filter(({ who }) => who.covers === 'bearer').map(({ who }) => who.models);
  if (!read.every((each) => each !== undefined) || unique(bearers.map(String)).length > 1)
    return { status: 'not-modelled' };
  const modifiers = joined(read);
  if (!modifiersSchema.safeParse(modifiers).success) return { status: 'not-modelled' };
  return { status: 'modelled', modifiers, ...(bearers[0] && { models: bearers[0] }) };
}
