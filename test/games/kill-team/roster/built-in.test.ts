import { expect, test } from 'vitest';
import { BUILT_IN_TEAMS } from '@shared/games/kill-team/roster/built-in';
import { rosterSchema } from '@shared/games/roster';

test.each(BUILT_IN_TEAMS)(
  '$name is a sound roster, with every rule modelled and every operative able to fight',
  (roster) => {
    expect(rosterSchema.parse(roster)).toEqual(roster);
    const weapons = [...roster.operatives.flatMap(({ weapons }) => weapons), ...roster.equipment];
    expect(weapons.flatMap(({ unmodelled }) => unmodelled)).toEqual([]);
    for (const { weapons } of roster.operatives) expect(weapons.map(({ type }) => type)).toContain('melee');
  },
);
