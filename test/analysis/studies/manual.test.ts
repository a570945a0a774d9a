import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { playSchema } from '@shared/games/kill-team/schema';
import { STUDIES } from '@shared/analysis/studies';

const manual = readFileSync('docs/kill-team.md', 'utf8');

it.each([
  ['rule', [...killTeamRules.byKey.keys()]],
  ['policy', Object.keys(playSchema.shape)],
  ['study', STUDIES.filter(({ base }) => base.game === 'kill-team').map(({ id }) => id)],
])('the Kill Team page names every %s', (_, keys) => {
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});
