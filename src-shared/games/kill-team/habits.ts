import type { KillTeamScenario } from './schema';
import type { Variant } from '../../model/game';
import { setAt } from '../../base/paths';

/** Owner, label, policy and value. */
const HABITS: Record<string, [string, string, string, string][]> = {
  shoot: [
    ['Defender', 'Always take cover', 'cover', 'always'],
    ['Defender', 'Never take cover', 'cover', 'never'],
  ],
  fight: [
    ['Attacker', 'Always strike', 'attackerStance', 'strike'],
    ['Defender', 'Always strike', 'defenderStance', 'strike'],
    ['Attacker', 'Fight defensively', 'attackerStance', 'defensive'],
    ['Defender', 'Fight defensively', 'defenderStance', 'defensive'],
  ],
  both: [
    ['Attacker', 'Re-roll only fails', 'attackerRerolls', 'fails'],
    ['Defender', 'Re-roll only fails', 'defenderRerolls', 'fails'],
    ['Attacker', 'Always fish for crits', 'attackerRerolls', 'crit-fish'],
    ...['Accurate', 'Rending', 'Punishing', 'Severe'].map((name): [string, string, string, string] => [
      'Attacker',
      `Always use ${name}`,
      name.toLowerCase(),
      'always',
    ]),
  ],
};

/** The settings that say what the players want, and not how well they play. */
const AIMS = ['objective', 'alternate', 'initiative'];

export function habitsIn(scenario: KillTeamScenario): { best: KillTeamScenario; habits: Variant<KillTeamScenario>[] } {
  const aims = Object.entries(scenario.play ?? {}).filter(([key]) => AIMS.includes(key));
  const best = setAt(scenario, 'play', Object.fromEntries(aims));
  const habits = [...HABITS[scenario.action], ...HABITS.both].map(([owner, label, key, value]) => ({
    owner,
    label,
    scenario: setAt(best, ['play', key], value),
  }));
  return { best, habits };
}
