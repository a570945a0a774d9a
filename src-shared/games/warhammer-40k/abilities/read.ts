// Turns an ability's text into modifiers. docs/abilities.md is the manual.
import type { Modifier } from '../modifiers/schema';

export type Reading =
  | {
      status: 'modelled';
      modifiers: Modifier[];
      /**
       * Set when the modifiers with `covers: 'bearer'` reach only some models, if the unit has several:
       * `one` for "this model" or "the bearer", or else the names of the models that the text gives, in lower case.
       */
      models?: 'one' | string[];
    }
  | { status: 'no-dice' }
  | { status: 'not-modelled' };

const GRANT = /^(this model|the bearer|this unit) has an? ([2-6])\+ invulnerable save\.?$/i;

export function readAbility(name: string, text: string): Reading {
  const [, who, save] = GRANT.exec(text.trim()) ?? [];
  if (!who) return { status: 'not-modelled' };
  const isUnit = /unit/i.test(who);
  const edits: Modifier['edits'] = [{ kind: 'set', stat: 'invulnerable', to: Number(save) }];
  return {
    status: 'modelled',
    modifiers: [{ name, text, side: 'defence', covers: isUnit ? 'unit' : 'bearer', edits }],
    ...(!isUnit && { models: 'one' }),
  };
}
