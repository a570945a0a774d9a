import type { Clause, DiceEdit, Effect, Role } from './edits';
import { ANY, ATTACK, grants, HURT, MELEE, move } from '../rules/rule';

const preset = (name: string, when: Role[], clause: Clause): Effect => ({ name, when, ...clause });
const once = (edit: Clause['edit']): Clause => ({ edit, optional: true, uses: 1 });
const die = (edit: Omit<DiceEdit, 'kind'>): Clause => once({ kind: 'dice', ...edit });
const twoFails = (ones: boolean): Clause =>
  die({ wording: ones ? 'change' : 'retain', from: 'fail', to: 'normal', discard: 'fail', ones });
const CLOSE = { switch: 'within 3"' };

/** Named as at the table. What follows a name in brackets tells one wording, or one half of a rule, from another. */
export const PRESETS: Effect[] = [
  preset('Purity Seals (2024, any two fails)', ATTACK, twoFails(false)),
  preset('Purity Seals (two 1s, as ktcalc notes it)', ATTACK, twoFails(true)),
  preset('Indomitus (2024, any two fails)', ['shot'], twoFails(false)),
  preset('Indomitus (two 1s, as ktcalc notes it)', ['shot'], twoFails(true)),
  preset('Close Assault (2024)', ['shooting', 'fighting'], { ...twoFails(false), condition: CLOSE }),
  preset('Close Assault (2024, extra damage for a shotgun)', ['shooting'], {
    edit: { kind: 'stat', stat: 'damage', by: 1 },
    condition: CLOSE,
  }),
  preset('Close Assault (2021)', ATTACK, {
    ...die({ wording: 'change', from: 'fail', to: 'normal', needs: 'two-successes' }),
    condition: CLOSE,
  }),
  preset('Waaagh! (2024)', MELEE, grants('balanced', 1)),
  preset('Waaagh! (2021)', MELEE, die({ wording: 'change', from: 'normal', to: 'crit', needs: 'two-normals' })),
  preset('Mystic Scry (2024, on attack)', ATTACK, die({ wording: 'retain', from: 'either', to: 'crit' })),
  preset('Mystic Scry (2024, on defence)', ['shot'], die({ wording: 'retain', from: 'either', to: 'crit' })),
  preset('Just a Scratch (2024)', HURT, once({ kind: 'damage', op: 'ignore', die: 'normal' })),
  preset('Just a Scratch (2021)', HURT, once({ kind: 'damage', op: 'ignore', die: 'any' })),
  preset('Saintly Relics (2024)', HURT, grants('saintlyRelics', 1)),
  preset('Saintly Relics (2024, when inspiring)', HURT, grants('saintlyRelics', 2, { switch: 'inspiring' })),
  preset('Curse of Rot (2024)', ['shooting', 'fighting'], grants('curseOfRot', true)),
  preset('Hardy (2024, saves)', ['shot'], grants('hardy', 5)),
  preset('Hardy (2024, retaliating)', ['retaliating'], {
    edit: { kind: 'damage', op: 'reduce', die: 'normal', amount: 1, from: 3 },
    uses: 1,
  }),
  preset('Disgustingly Resilient (2024)', HURT, grants('disgustinglyResilient', true)),
  preset('Iron Halo (2024)', HURT, once({ kind: 'damage', op: 'ignore', die: 'normal' })),
  preset('Command Re-roll (2024)', ANY, once({ kind: 'reroll', right: 'one' })),
  preset('Duelist (2021)', MELEE, move('early-block')),
];

/** "Hardy" for "Hardy (2024, saves)". */
export const tableName = (name: string): string =>
  name
    .replace(/\s*\(.*$|[*!]/g, '')
    .trim()
    .toLowerCase();

/** The 2024 presets that together make up an ability of this name. */
export function presetsFor(ability: string): Effect[] {
  return PRESETS.filter(({ name }) => tableName(name) === tableName(ability) && name.includes('(2024'));
}
