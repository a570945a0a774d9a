import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { readRosters } from '@shared/analysis/rosters/read';
import { countRules, rulesOfTeam } from '@shared/games/kill-team/teams/coverage';
import { rosterSchema } from '@shared/games/roster';
import { names } from '../../../analysis/rosters/invent';

const FOLDER = '../shared/data/kill-team-catalogues';

describe.skipIf(!existsSync(FOLDER))("the community's catalogues", () => {
  let files, reading;
  const teamOf = (name) => reading.rosters.find((team) => team.name === name);
  const weaponsOf = (team) => [...team.operatives.flatMap(({ weapons }) => weapons), ...(team.equipment ?? [])];

  beforeAll(async () => {
    files = readdirSync(FOLDER).map((name) => ({ name, bytes: readFileSync(`${FOLDER}/${name}`) }));
    reading = await readRosters(files);
  });

  test('all open, with every link reached and no type guessed', () => {
    expect(reading.rosters.map((team) => rosterSchema.parse(team))).toHaveLength(49);
    // 528 model entries, two of them repeats.
    expect(reading.rosters.flatMap(({ operatives }) => operatives)).toHaveLength(526);
    expect(reading.warnings.filter((warning) => /could not reach|guessed/.test(warning))).toEqual([]);
    expect(reading.warnings.filter((warning) => /skipped/.test(warning))).toHaveLength(2);
  });

  test("every weapon row in a file's text is in its team, but for the two with no damage", () => {
    const missing = [];
    let rows = 0;
    for (const { name, bytes } of files) {
      const team = teamOf(name.slice(7, -4)) ?? reading.rosters[0];
      const read = weaponsOf(team).map((weapon) => `${weapon.name} ${weapon.damage.join('/')}`);
      for (const [row] of String(bytes).matchAll(/<profile [^>]*typeName="Weapons".*?<\/profile>/gs)) {
        const typed = / name="([^"]*)"/.exec(row)[1].replaceAll('&amp;', '&').replaceAll('&apos;', "'");
        const title = typed.replace(/[⌖⚔\s]+/g, ' ').trim();
        const damage = /name="DMG"[^>]*>([^<]*)/.exec(row)[1];
        if (!read.includes(`${title} ${damage}`)) missing.push(damage === '-' || damage === '*' ? damage : title);
        rows++;
      }
    }
    expect([rows, missing.sort()]).toEqual([984, ['*', '-']]);
  });

  test('each has its pack, which knows every card in its present wording', () => {
    const counts = reading.rosters.map((team) => countRules(rulesOfTeam(team)));
    expect(counts.flatMap(({ unknown, wordingChanged }) => [...unknown, ...wordingChanged])).toEqual([]);
  });

  test('a weapon with a Range rule is ranged, and one named as melee is melee', () => {
    const wrong = reading.rosters
      .flatMap(weaponsOf)
      .filter(({ name, type, rules }) => (type === 'melee' ? rules.range : name.includes('(melee)')));
    expect(wrong).toEqual([]);
  });

  test("the repository's zip gives the same as the folder", async () => {
    const bytes = zipSync(Object.fromEntries(files.map((each) => [`master/${each.name}`, each.bytes])));
    expect(await readRosters([{ name: 'master.zip', bytes }])).toEqual(reading);
  });

  test('each opens alone, and only the one that links to other teams loses weapons', async () => {
    const poorer = [];
    for (const each of files.filter(({ name }) => name.endsWith('.cat'))) {
      const { rosters, warnings } = await readRosters([each]);
      const [{ name, operatives }] = rosters;
      if (JSON.stringify(operatives) !== JSON.stringify(teamOf(name).operatives)) poorer.push({ name, warnings });
    }
    expect(names(poorer)).toEqual(['Inquisitorial Agents']);
    expect(poorer[0].warnings.join('\n')).toMatch(/not imported with it: .*Kasrkin/);
  });
});
