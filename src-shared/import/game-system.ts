/** BattleScribe's ids for game systems. Editions use the same type names, so only the id tells them apart. */
export const KILL_TEAM = 'c521-ad27-44df-f959';
export const WARHAMMER_10 = 'sys-352e-adc2-7639-d6a9';
export const WARHAMMER_11 = 'sys-352e-adc2-7639-d610';

export const EXPORT_ADVICE =
  'export the list from New Recruit or BattleScribe as .rosz, .ros or .json, with its profiles';

const NAMES = new Map([
  [KILL_TEAM, 'Kill Team 2024'],
  ['3b7e-7dab-f79f-2e74', 'Kill Team 2021'],
  ['a467-5f42-d24c-6e5b', 'Kill Team 2018'],
  [WARHAMMER_10, 'Warhammer 40,000 10th edition'],
  [WARHAMMER_11, 'Warhammer 40,000 11th edition'],
]);

const BY_NAME: [RegExp, string][] = [
  [/kill ?team\W*2024/i, KILL_TEAM],
  [/^warhammer 40(,? ?000|k)\W+10(th)?( edition)?\W*$/i, WARHAMMER_10],
  [/^warhammer 40(,? ?000|k)\W+11(th)?( edition)?\W*$/i, WARHAMMER_11],
];

/** The id of a file's game system. Where its own is missing or unknown, a name that gives the edition will do. */
export const systemOf = (id: string, stated: string): string =>
  NAMES.has(id) ? id : (BY_NAME.find(([name]) => name.test(stated))?.[1] ?? id);

/** Names a BattleScribe game system by its id. `stated` is the file's own name for it, used for an unknown id. */
export function gameName(id: string, stated?: string): string {
  return NAMES.get(id) ?? stated ?? `another game or edition (game system "${id}")`;
}
