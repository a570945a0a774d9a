import { expect, test } from 'vitest';
import { killTeamRules } from '@shared/games/kill-team/rules';
import { reversed, switchSections } from '@shared/analysis/matchup/matchup';
import { BUILT_IN } from '@shared/games/roster';

const teams = BUILT_IN.filter(({ name }) => name === 'Elite');

test.each(['shoot', 'fight'])(
  'to %s, each rule and switch that a side holds has one field, either way round',
  (action) => {
    const rules = Object.fromEntries(killTeamRules.list.map(({ key }) => [key, true]));
    const switches = { attacker: { rules, switches: { moonlit: true } } };
    const matchup = { name: 'Test', action, attackers: teams, defenders: teams, switches };
    for (const [side, held] of Object.entries({ attacker: matchup, defender: reversed(matchup) })) {
      const paths = switchSections(held).flatMap(({ fields }) => fields.map(({ path }) => path));
      expect(paths.filter((path) => path.startsWith(`${side}.rules.`)).sort()).toEqual(
        Object.keys(rules)
          .map((key) => `${side}.rules.${key}`)
          .sort(),
      );
      expect(paths).toContain(`${side}.switches.moonlit`);
    }
  },
);
