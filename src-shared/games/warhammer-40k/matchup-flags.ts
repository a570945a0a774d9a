// The switches that the flags of `critmap matrix` stand for.
import { InputError } from '../../base/errors';
import { nameAmong, nameKey } from '../../base/names';
import type { MatchupFlags } from '../../model/game';
import { abilitiesIn, type Armies } from './matchup-abilities';
import { idOf, labelOf } from './modifiers/picks';
import type { Side } from './modifiers/schema';

function picksNamed(typed: string[], armies: Armies, side: Side, flag: string): Record<string, boolean> {
  const held = abilitiesIn(armies, side);
  const modelled = held.toggles.map(({ modifiers }) => modifiers[0]);
  const switched = modelled.filter((each) => each.switch);
  const labels = switched.map(labelOf);
  const what = `an ability with a switch that bears on ${side === 'attack' ? "A's attacks" : 'attacks at B'} in this action`;
  const ids = typed.map((each) => {
    const isNamed = ({ name }: { name: string }): boolean => nameKey(name) === nameKey(each);
    if (!switched.some(isNamed)) {
      if (modelled.some(isNamed)) throw new InputError(`${flag} "${each}" cannot be picked: it is on already`);
      if (held.unmodelled.some(isNamed)) throw new InputError(`${flag} "${each}" cannot be picked: it is not modelled`);
    }
    // A whole name wins over a longer one that starts with it.
    const among = switched.some(isNamed) ? switched.filter(isNamed).map(labelOf) : labels;
    return idOf(switched[labels.indexOf(nameAmong(each, among, flag, what))]);
  });
  return Object.fromEntries(ids.map((id) => [id, true]));
}

function refuseIdle(flags: object, prefix = '--'): void {
  const [idle] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  const flag = idle?.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if (flag) throw new InputError(`${prefix}${flag} is for Kill Team, and these are Warhammer 40,000 armies`);
}

export function switchesFor(flags: MatchupFlags, armies: Armies): object {
  const { cover, noLimited, bare, reading, attacker = {}, defender = {}, ...others } = flags;
  const [{ use, movement, ...own }, { use: enemyUse, ...enemy }] = [attacker, defender];
  refuseIdle({ ...others, ...own });
  refuseIdle(enemy, '--enemy-');
  if (movement && movement !== 'charged' && movement !== 'stationary')
    throw new InputError(`--movement is "${movement}"; allowed in Warhammer 40,000: charged, stationary`);
  if (bare && (use || enemyUse))
    throw new InputError(`--${use ? '' : 'enemy-'}use turns an ability on, and --bare leaves them all out`);
  const picks = {
    ...(use && { attack: picksNamed(use, armies, 'attack', '--use') }),
    ...(enemyUse && { defence: picksNamed(enemyUse, armies, 'defence', '--enemy-use') }),
  };
  // Defaults are left out, so that a run stored without them is found again.
  const warhammer = {
    ...((cover || movement) && { situation: { ...(cover && { cover }), ...(movement && { [movement]: true }) } }),
    ...(reading && reading !== 'summary' && { play: { reading } }),
    ...((use || enemyUse) && { picks }),
    ...(bare && { bare }),
  };
  return { warhammer: Object.keys(warhammer).length ? warhammer : undefined, noLimited };
}
