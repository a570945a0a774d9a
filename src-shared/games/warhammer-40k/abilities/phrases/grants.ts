// Weapon abilities that are given, or chosen from a list.
import { readRuleText } from '../../../../model/rule-text';
import type { Edit } from '../../modifiers/schema';
import { warhammerRules } from '../../rules';
import type { Context, Reach } from '../context';
import { readTarget } from '../facts';
import { clause, granting, phrase, TEXT, withEffect, type State } from '../phrase';
import { readWeapons } from '../who';

const BRACKETS = '\\[[^\\]]+\\]';
const abilitiesIn = (list: string): string[] => list.match(/(?<=\[)[^\]]+/g) ?? [list];

/** Assault and the like make no edit. */
function granted(abilities: string[]): Edit[] | undefined {
  const { rules: read, unmodelled } = readRuleText(warhammerRules, abilities.join(','));
  const active = Object.entries(read).filter(([key]) => !warhammerRules.byKey.get(key)!.inert);
  if (unmodelled.length > 0 || read.pistol || read.extraAttacks) return undefined;
  return active.length > 0 ? granting(Object.fromEntries(active)) : [];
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
export const GRANTS = [
  phrase(
    `(${TEXT}?)(?: that target (${TEXT}))? can re-roll (hit|wound|damage) rolls( of 1)?`,
    ([owner, target, roll, ones], state) => {
      const [reach, facts] = [readWeapons(owner, state.context), target ? readTarget(target, state.context) : []];
      const edits = granting({ [`${roll.toLowerCase()}Reroll`]: ones ? 'ones' : 'best' });
      return facts && withEffect(state, reach && { ...reach, facts }, edits);
    },
  ),
  phrase(
    `(${TEXT}?) (?:ha(?:s|ve)|gains?) (?:the )?(${BRACKETS}(?:(?:,| and|, and) ${BRACKETS})*|[a-z -]+?(?: \\d)?(?= ability))(?: ability)?`,
    ([owner, list], state) => {
      const reach = reachOf(owner, state.context);
      const next = reach === state.context.attack ? state : { ...state, context: { ...state.context, weapons: reach } };
      return withEffect(next, reach, granted(abilitiesIn(list)));
    },
  ),
  phrase(`(${TEXT}?) ha(?:s|ve) ([+-]\\d) to (hit|wound) rolls`, ([owner, by, roll], state) =>
    withEffect(state, reachOf(owner, state.context), [
      { kind: 'roll', roll: roll.toLowerCase() as 'hit', by: Number(by) },
    ]),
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
