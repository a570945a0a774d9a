// An attack die that got past the saves, as one integer. Sorted downwards, the larger hit comes first, and then crits.
//
//   30      1    0
//  | damage | crit |
export const hitOf = (damage: number, crit: boolean): number => (damage << 1) | Number(crit);
export const damageOf = (hit: number): number => hit >> 1;
export const isCrit = (hit: number): boolean => (hit & 1) === 1;
