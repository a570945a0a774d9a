import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { sum } from '@shared/base/lists';
import { buildUnit, defaultChoices, modelsOf, problemsOf, withSize } from '@shared/games/warhammer-40k/library/build';
import { slotsOf } from '@shared/games/warhammer-40k/library/options';

const FOLDER = '../shared/data/40k-catalogues';

it.skipIf(!existsSync(FOLDER))(
  "the community's datasheets build within their limits, at least and most size",
  { timeout: 120_000 },
  async () => {
    const files = readdirSync(FOLDER).map((name) => ({ name, bytes: readFileSync(`${FOLDER}/${name}`) }));
    const { factions, failed } = await readRosters(files);
    expect([factions.length, failed]).toEqual([files.length - 1, undefined]);
    const sheets = [
      ...new Map(factions.flatMap(({ datasheets }) => datasheets).map((each) => [each.id, each])).values(),
    ];
    expect(sheets.length).toBeGreaterThan(980);
    const faults = sheets.flatMap((sheet) => {
      const largest = withSize(sheet, defaultChoices(sheet), 100);
      const campaign = slotsOf(sheet.entry)
        .slice(1)
        .map(({ option }) => option.name)
        .filter((name) => /\bCrusade\b|Battle (Trait|Scar|Honour)/.test(name));
      const found = [...problemsOf(sheet, defaultChoices(sheet)), ...problemsOf(sheet, largest), ...campaign];
      const models = sum(buildUnit(sheet, largest).groups.map((group) => group.models));
      if (models !== modelsOf(sheet, largest)) found.push(`builds ${models} models`);
      return found.map((fault) => `${sheet.name}: ${fault}`);
    });
    expect(faults).toEqual([]);
    const knight = sheets.find(({ name }) => name === 'Canis Rex');
    expect(knight.models).toBe(1);
    expect([...knight.keywords, ...buildUnit(knight).keywords]).not.toContain('Infantry');
  },
);
