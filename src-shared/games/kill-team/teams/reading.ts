// What Critmap makes of an entry, in words.
import { either, listed } from '../../../base/words';
import { conditionWords, sentenceOf } from '../effects/words';
import { killTeamRules } from '../rules';
import type { Entry, ExtraAttack, TeamRule } from './schema';

export const KIND_NAMES: Record<TeamRule['kind'], string> = {
  faction: 'Faction rule',
  ability: 'Ability',
  choice: 'Choice',
  ploy: 'Ploy',
  equipment: 'Equipment',
  weapon: 'Weapon rule',
};

export const STATUS_NAMES: Record<TeamRule['status'], string> = {
  modelled: 'Modelled',
  'no-dice': 'No effect on dice',
  'not-modelled': 'Not modelled',
};

const WEAPON_LIMITS = {
  both: (names) => `both must use ${names}`,
  atLeastOne: (names) => `at least one must use ${names}`,
  exactlyOne: (names) => `exactly one must use ${names}`,
  notBoth: (names) => `they cannot both use ${names}`,
  notTwice: (names) => `${names} cannot be used twice`,
  dearerIfBoth: (names) => `it costs 1 more action point if both use ${names}`,
  dearerIfEither: (names) => `it costs 1 more action point if either uses ${names}`,
} satisfies Partial<Record<keyof ExtraAttack, (names: string) => string>>;

function attackWords(attack: ExtraAttack): string {
  const { action, free, condition, sameTarget } = attack;
  const limits = Object.entries(WEAPON_LIMITS).flatMap(([key, words]) => {
    const names = attack[key as keyof typeof WEAPON_LIMITS];
    return names ? words(either(names.map((name) => `“${name}”`))) : [];
  });
  const start = `In your activation${condition ? `, if ${conditionWords(condition)}` : ''}`;
  const what = `you can ${action} a second time${free ? ' for no action point' : ''}${sameTarget ? ', against the same enemy' : ''}`;
  return `${[`${start}, ${what}`, ...limits].join('; ')}.`;
}

/** A sentence for each thing that an entry does, and for each of its limits. */
export function readingOf(entry: Entry | TeamRule): string[] {
  const { status, reason, clauses = [], attacks = [], gives, rule, limit, exclusive } = entry;
  if (status === 'not-modelled') return [`Not modelled. ${reason}`];
  if (status === 'no-dice') return ['It changes no dice in a Shoot or a Fight.'];
  const { of, covers = of, except } = entry as Entry;
  const weaponRule = rule && killTeamRules.byKey.get(rule)!;
  return [
    ...clauses.map(sentenceOf),
    ...attacks.map(attackWords),
    gives && `Gives ${listed(gives)}.`,
    weaponRule && `The weapon rule ${weaponRule.name}: ${weaponRule.help}`,
    exclusive && 'Only one of these can be used in an action.',
    limit && `${['Once', 'Twice'][limit.uses - 1] ?? `${limit.uses} times`} per ${limit.per}.`,
    covers && `For ${listed(covers)}.`,
    except && `Not for ${either(except)}.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
}
