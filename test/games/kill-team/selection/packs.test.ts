import { beforeAll, describe, expect, test } from 'vitest';
import { datacardOf, fielded } from '@shared/games/kill-team/selection/fielded';
import { legalityOf, legalityOfSelected } from '@shared/games/kill-team/selection/legality';
import { variantsOf } from '@shared/games/kill-team/selection/limits';
import { hasItem, loadoutOf, loadoutsOf, withLoadout } from '@shared/games/kill-team/selection/loadouts';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { hasRealTeams, realTeams } from '../real-teams';

const PACKS = SHIPPED_PACKS.filter(({ selection }) => selection);

describe.each(PACKS)('$name', (pack) => {
  const { operatives = {}, choices = {}, typical } = pack.selection;
  const variants = variantsOf(pack);

  test('its selection names only its own operatives, items and groups', () => {
    const listed = variants.flatMap(({ lists }) => lists.flatMap(({ from }) => from));
    const lines = variants.flatMap(({ caps }) => caps.flatMap(({ of }) => of));
    const items = Object.values(operatives).flatMap(({ loadouts = [] }) => loadouts.flat());
    expect(pack.operatives.map(({ name }) => name)).toEqual(expect.arrayContaining(listed));
    expect(listed).toEqual(expect.arrayContaining(Object.keys(operatives)));
    expect(listed).toEqual(expect.arrayContaining(lines.flatMap(({ operative }) => operative ?? [])));
    expect(lines.filter((line) => line.with && !hasItem(items, line.with))).toEqual([]);
    expect(Object.keys(choices).filter((group) => !(choices[group].take <= pack.groups?.[group]?.take))).toEqual([]);
  });

  test('its typical team is legal', () => {
    expect(legalityOfSelected(pack, typical).problems).toEqual([]);
    for (const { name, loadout = [] } of typical) expect(loadoutsOf(pack, name)).toContainEqual(loadout);
  });
});

describe.skipIf(!hasRealTeams)("with the community's catalogues", () => {
  let teams;
  beforeAll(async () => (teams = await realTeams()));

  test.each(PACKS)('$name can carry each loadout, and field a legal team', (pack) => {
    const team = teams.find((each) => each.pack.id === pack.id);
    for (const name of Object.keys(pack.selection.operatives ?? {}))
      for (const loadout of loadoutsOf(pack, name))
        expect(loadoutOf(pack, withLoadout(pack, datacardOf(team, pack, name), loadout)), name).toEqual(loadout);
    expect(legalityOf(fielded(team)).problems).toEqual([]);
  });
});
