// Invulnerable saves, Feel No Pain and Cover.
import type { Edit, WeaponTest } from '../../modifiers/schema';
import { granting, phrase, TEXT, withEffect, type Phrase } from '../phrase';
import { readWho } from '../who';

const AGAINST =
  '(?: against (that attack|(?:ranged|melee|psychic) attacks|mortal wounds|psychic attacks and mortal wounds|mortal wounds and psychic attacks))?';

/** An effect on the models that the phrase starts with. */
function onModels(shape: string, read: (parts: string[], against: string) => Edit[] | undefined): Phrase {
  return phrase(`(?:(${TEXT}?) (?:ha(?:s|ve)|gains?) )?${shape}${AGAINST}`, ([owner, ...parts], state) => {
    const { context, effects, start } = state;
    const last = effects.length > start ? effects.at(-1)! : undefined;
    // "... and a 4+ invulnerable save" goes on with the same models.
    const who = owner ? readWho(owner, context) : last?.side === 'defence' ? last.who : undefined;
    const against = (parts.at(-1) ?? '').toLowerCase();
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
  return granting(Object.fromEntries((keys.length > 0 ? keys : ['feelNoPain']).map((key) => [key, Number(face)])));
}

const MOVING = '(?:infiltrators|deep strike|lone operative|fights first|scouts \\d+")';
export const DEFENCES = [
  phrase(`this invulnerable save is improved to (\\d)\\+( against psychic attacks)?`, ([to, psychic], state) => {
    const last = state.effects.at(-1);
    const isSave = last?.edits[0].kind === 'set' && last.edits[0].stat === 'invulnerable';
    const reach = isSave
      ? { who: last.who, side: last.side, weapons: { ...last.weapons, ...(psychic && { rule: 'psychic' }) } }
      : undefined;
    return withEffect(state, reach, [{ kind: 'set', stat: 'invulnerable', to: Number(to) }]);
  }),
  onModels(
    '(?:an? )?(?:(\\d)\\+ invulnerable save|invulnerable save(?: characteristic)? of (\\d)\\+)',
    ([a, b], against) =>
      /mortal/.test(against) ? undefined : [{ kind: 'set', stat: 'invulnerable', to: Number(a ?? b) }],
  ),
  onModels('(?:the |an? )?(?:feel no pain (\\d)\\+|(\\d)\\+ feel no pain)(?: ability)?', ([a, b], against) =>
    feelNoPain(a ?? b, against),
  ),
  onModels(`(?:the )?(?:(?:${MOVING} and )?stealth(?: and ${MOVING})?(?: ability)?|benefit of cover)`, (_, against) =>
    /psychic|mortal|melee/.test(against) ? undefined : granting({ stealth: true }),
  ),
  phrase(`(${TEXT}) cannot have the benefit of cover`, ([owner], state) => {
    const who = readWho(owner, state.context);
    if (!who?.isEnemy) return undefined;
    return withEffect(state, { who, side: 'defence', weapons: { type: 'ranged' } }, granting({ ignoresCover: true }));
  }),
];
