import type { Clause, DiceEdit, Effect, Role } from './edits';
import { ANY, ATTACK, grants, HURT, MELEE, move } from '../rules/rule';

const effect = (name: string, when: Role[], clause: Clause): Effect => ({ name, when, ...clause });
const once = (edit: Clause['edit']): Clause => ({ edit, optional: true, uses: 1 });
const die = (edit: Omit<DiceEdit, 'kind'>): Clause => once({ kind: 'dice', ...edit });
const twoFails = (ones: boolean): Clause =>
  die({ wording: ones ? 'change' : 'retain', from: 'fail', to: 'normal', discard: 'fail', ones });
const CLOSE = { switch: 'within 3"' };

/**
 * Each preset by its id. The id is no part of the effect, so a roster stores a plain copy. Names are as at the table,
 * and what follows one in brackets tells one wording, or one half of a rule, from another.
 */
export const PRESETS_BY_ID = {
  'purity-seals': effect('Purity Seals (2024, any two fails)', ATTACK, twoFails(false)),
  'purity-seals-ones': effect('Purity Seals (two 1s, as ktcalc notes it)', ATTACK, twoFails(true)),
  indomitus: effect('Indomitus (2024, any two fails)', ['shot'], twoFails(false)),
  'indomitus-ones': effect('Indomitus (two 1s, as ktcalc notes it)', ['shot'], twoFails(true)),
  'close-assault': effect('Close Assault (2024)', ['shooting', 'fighting'], { ...twoFails(false), condition: CLOSE }),
  'close-assault-shotgun': effect('Close Assault (2024, extra damage for a shotgun)', ['shooting'], {
    edit: { kind: 'stat', stat: 'damage', by: 1 },
    condition: CLOSE,
  }),
  'close-assault-2021': effect('Close Assault (2021)', ATTACK, {
    ...die({ wording: 'change', from: 'fail', to: 'normal', needs: 'two-successes' }),
    condition: CLOSE,
  }),
  waaagh: effect('Waaagh! (2024)', MELEE, { edit: { kind: 'rule', op: 'have', rule: 'balanced', value: 1 } }),
  'waaagh-2021': effect(
    'Waaagh! (2021)',
    MELEE,
    die({ wording: 'change', from: 'normal', to: 'crit', needs: 'two-normals' }),
  ),
  'mystic-scry-attack': effect(
    'Mystic Scry (2024, on attack)',
    ATTACK,
    die({ wording: 'retain', from: 'either', to: 'crit' }),
  ),
  'mystic-scry-defence': effect(
    'Mystic Scry (2024, on defence)',
    ['shot'],
    die({ wording: 'retain', from: 'either', to: 'crit' }),
  ),
  'just-a-scratch': effect('Just a Scratch (2024)', HURT, once({ kind: 'damage', op: 'ignore', die: 'normal' })),
  'just-a-scratch-2021': effect('Just a Scratch (2021)', HURT, once({ kind: 'damage', op: 'ignore', die: 'any' })),
  'saintly-relics': effect('Saintly Relics (2024)', HURT, grants('saintlyRelics', 1)),
  'saintly-relics-inspiring': effect(
    'Saintly Relics (2024, when inspiring)',
    HURT,
    grants('saintlyRelics', 2, { switch: 'inspiring' }),
  ),
  'curse-of-rot': effect('Curse of Rot (2024)', ['shooting', 'fighting'], grants('curseOfRot', true)),
  'hardy-saves': effect('Hardy (2024, saves)', ['shot'], grants('hardy', 5)),
  'hardy-retaliating': effect('Hardy (2024, retaliating)', ['retaliating'], {
    edit: { kind: 'damage', op: 'reduce', die: 'normal', amount: 1, from: 3 },
    uses: 1,
  }),
  'disgustingly-resilient': effect('Disgustingly Resilient (2024)', HURT, grants('disgustinglyResilient', true)),
  'iron-halo': effect('Iron Halo (2024)', HURT, once({ kind: 'damage', op: 'ignore', die: 'normal' })),
  'command-reroll': effect('Command Re-roll (2024)', ANY, once({ kind: 'reroll', right: 'one' })),
  'duelist-2021': effect('Duelist (2021)', MELEE, move('early-block')),
} satisfies Record<string, Effect>;

export type PresetId = keyof typeof PRESETS_BY_ID;

export const PRESETS: Effect[] = Object.values(PRESETS_BY_ID);
