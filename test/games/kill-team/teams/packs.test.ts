import { expect, test } from 'vitest';
import { check } from '@shared/base/check';
import { testsOf } from '@shared/games/kill-team/effects/clauses';
import { sentenceOf } from '@shared/games/kill-team/effects/words';
import { nameKey } from '@shared/games/kill-team/teams/match';
import { SHIPPED_PACKS } from '@shared/games/kill-team/teams/packs';
import { packSchema } from '@shared/games/kill-team/teams/schema';

test.each(SHIPPED_PACKS.map((pack) => [pack.id, pack]))('the %s pack is sound', (_, pack) => {
  expect(check(packSchema, pack, 'the pack')).toEqual(pack);
  const names = pack.operatives.map(({ name }) => name);
  const keywords = [...names, ...pack.keywords, ...pack.operatives.flatMap((each) => each.keywords)].map(nameKey);
  for (const { id, of = [], covers = [], except = [], clauses = [] } of pack.entries) {
    const tests = clauses.flatMap(testsOf);
    const asked = tests.filter((each) => each.fact === 'keyword' && each.of !== 'enemy').flatMap(({ is }) => is);
    expect(
      of.filter((name) => !names.includes(name)),
      `${id}: operatives`,
    ).toEqual([]);
    if (names.length)
      expect(
        [...covers, ...except, ...asked].filter((name) => !keywords.includes(nameKey(name))),
        `${id}: keywords`,
      ).toEqual([]);
    const used = tests.filter(({ fact }) => fact === 'using').map(({ name }) => name);
    expect(
      used.filter((name) => !pack.entries.some((entry) => entry.id === name)),
      `${id}: rules used`,
    ).toEqual([]);
    for (const clause of clauses) {
      expect(sentenceOf(clause)).not.toMatch(/undefined|NaN/);
      // A card's "has the rule" never adds up.
      expect(clause.edit.op, id).not.toBe('grant');
    }
  }
});
