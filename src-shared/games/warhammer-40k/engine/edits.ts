import type { Modifier, Stat } from '../modifiers/schema';
import type { RollModifier } from './roll';

/** What some modifiers do to each stat and roll. */
export interface Edits {
  /** The last value that each stat is set to, but the best for an invulnerable save. */
  set: Partial<Record<Stat, number>>;
  change: Record<Stat, RollModifier[]>;
  roll: Record<'hit' | 'wound' | 'save', RollModifier[]>;
}

const noEdits = (): Edits => ({
  set: {},
  change: { attacks: [], skill: [], strength: [], ap: [], damage: [], toughness: [], save: [], invulnerable: [] },
  roll: { hit: [], wound: [], save: [] },
});

const NO_EDITS = noEdits();

/** Do not change the result, which may be shared. */
export function editsIn(modifiers: Modifier[]): Edits {
  if (!modifiers.length) return NO_EDITS;
  const found = noEdits();
  const { set, change, roll } = found;
  for (const { name: source, edits } of modifiers)
    for (const edit of edits)
      if (edit.kind === 'change' && edit.by) change[edit.stat].push({ source, by: edit.by });
      else if (edit.kind === 'roll' && edit.by) roll[edit.roll].push({ source, by: edit.by });
      else if (edit.kind === 'set')
        set[edit.stat] = edit.stat === 'invulnerable' ? Math.min(edit.to, set.invulnerable ?? edit.to) : edit.to;
  return found;
}
