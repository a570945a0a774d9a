// What the modifier editor offers, and how a draft becomes a modifier.
import { check } from '@shared/base/check';
import { messageOf } from '@shared/base/errors';
import {
  modifierSchema,
  problemWith,
  type Edit,
  type Modifier,
  type Side,
} from '@shared/games/warhammer-40k/modifiers/schema';
import { isWeaponRule, warhammerRules } from '@shared/games/warhammer-40k/rules';
import { same } from '@shared/model/merge';
import type { Rule } from '@shared/model/registry';
import { valuesOf, type Value } from '@shared/model/values';
import { withFieldNames } from '@shared/analysis/field-names';

/** `name` is its phrase in the menu. It starts as `attack` or `defence`, and a side with neither cannot have it. */
export const EDIT_KINDS: Record<Edit['kind'], { name: string; attack: Edit; defence?: Edit }> = {
  rules: {
    name: 'give the rule',
    attack: { kind: 'rules', rules: { lethalHits: true } },
    defence: { kind: 'rules', rules: { feelNoPain: 5 } },
  },
  roll: {
    name: 'modify a roll',
    attack: { kind: 'roll', roll: 'hit', by: 1 },
    defence: { kind: 'roll', roll: 'hit', by: -1 },
  },
  change: {
    name: 'change a stat',
    attack: { kind: 'change', stat: 'strength', by: 1 },
    defence: { kind: 'change', stat: 'ap', by: -1 },
  },
  set: {
    name: 'set a stat',
    attack: { kind: 'set', stat: 'damage', to: 2 },
    defence: { kind: 'set', stat: 'invulnerable', to: 4 },
  },
  rerollOne: { name: 're-roll one die', attack: { kind: 'rerollOne', rolls: ['hit'] } },
  mortalWounds: {
    name: 'deal mortal wounds',
    attack: { kind: 'mortalWounds', faces: [0, 'D3', 'D3', 'D3', 'D3', 'D3'] },
  },
};

export const firstEdit = (side: Side): Edit => EDIT_KINDS.roll[side]!;

export const blankModifier = (side: Side): Modifier => ({ name: 'New modifier', side, edits: [firstEdit(side)] });

export const rulesFor = (side: Side): Rule[] =>
  warhammerRules.list
    .filter(({ key }) => isWeaponRule(key) === (side === 'attack'))
    .sort((a, b) => a.name.localeCompare(b.name));

export function usualValue({ value: spec }: Rule): Value {
  if (spec.kind === 'keywords') return { INFANTRY: 4 };
  return spec.kind === 'roll' ? 5 : valuesOf(spec).find(Boolean)!;
}

/** The editor has a line for each rule. */
export function draftOf(modifier: Modifier): Modifier {
  const edits = modifier.edits.flatMap((edit): Edit[] =>
    edit.kind === 'rules'
      ? Object.entries(edit.rules).flatMap(([key, value]) =>
          value ? { kind: 'rules' as const, rules: { [key]: value } } : [],
        )
      : [edit],
  );
  return { ...modifier, edits };
}

/** The edits that the other side cannot make are dropped. */
export function onSide(modifier: Modifier, side: Side): Modifier {
  const edits = modifier.edits.filter((edit) => !problemWith(edit, { side }));
  return { ...modifier, side, edits: edits.length ? edits : [firstEdit(side)] };
}

/** A preset belongs to no unit. */
export const asPreset = ({ from: _f, bearer: _b, covers: _c, units: _u, ...modifier }: Modifier): Modifier => modifier;

/** The draft without its blanks, or why it cannot stand. */
export function finish(draft: Modifier): { modifier?: Modifier; problem?: string } {
  if (!draft.name.trim()) return { problem: 'it needs a name' };
  if (!draft.edits.length) return { problem: 'it needs an edit' };
  const problem = draft.edits.map((edit) => problemWith(edit, draft)).find(Boolean);
  if (problem) return { problem };
  const text = JSON.stringify({ ...draft, switch: draft.switch?.trim() || undefined }, (key, value) =>
    key !== 'rolls' && same(value, undefined) ? undefined : value,
  );
  try {
    return { modifier: check(modifierSchema, JSON.parse(text), 'the modifier') };
  } catch (error) {
    return { problem: withFieldNames(messageOf(error), draft) };
  }
}
