import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';

const FOLDER = '../shared/data/kill-team-catalogues';

test.skipIf(!existsSync(FOLDER))(
  "at least 98% of the catalogues' weapons have nothing unmodelled",
  { timeout: 60_000 },
  async () => {
    const files = readdirSync(FOLDER).map((name) => ({ name, bytes: readFileSync(`${FOLDER}/${name}`) }));
    const { rosters } = await readRosters(files);
    const weapons = rosters.flatMap((team) => team.operatives.flatMap((operative) => operative.weapons));
    const modelled = weapons.filter(({ unmodelled }) => !unmodelled?.length);
    expect(weapons.length).toBeGreaterThan(1000);
    expect(modelled.length / weapons.length).toBeGreaterThanOrEqual(0.98);
  },
);
