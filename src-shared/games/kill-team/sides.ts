import { plural } from '../../base/words';
import type { Player } from '../../model/metrics';
import { printRules } from '../../model/registry';
import type { GameSides, SideCard, Threshold, Verdict } from '../../model/sides';
import { printAlike, sayChance, showNumber } from '../../tables/numbers';
import { appliesIn } from './effects/edits';
import type { FightOdds, ShootOdds } from './engine';
import { killTeamRules } from './rules';
import { injuredAt, type Combatant, type KillTeamScenario } from './schema';
import { rulesAtWork } from './teams/at-work';
import { namesOf } from './teams/describe';
import { rolesOf } from './teams/in-play';

type Names = Record<Player, string>;

const leftOf = ({ wounds, woundsLeft }: Combatant): number => woundsLeft ?? wounds!;
const amount = (damage: number): string => showNumber(damage, {}, { decimals: 1 });

function card(scenario: KillTeamScenario, side: Player): SideCard {
  const who: Combatant = scenario[side];
  const { name, attacks, hit, damage, save, wounds, rules, effects = [] } = who;
  return {
    name,
    stats: attacks ? `${attacks} dice, ${hit}+, ${damage!.join('/')}` : `Save ${save}+`,
    rules: [
      wounds && leftOf(who) <= injuredAt(wounds) ? 'Injured' : '',
      printRules(killTeamRules, rules),
      ...namesOf(effects.filter((effect) => appliesIn(effect, rolesOf(scenario, side)))),
      ...namesOf(rulesAtWork(scenario).filter((rule) => rule.side === side && rule.state === 'applied')),
    ].filter(Boolean),
    left: wounds ? { path: `${side}.woundsLeft`, label: 'Wounds left', value: leftOf(who), full: wounds } : undefined,
  };
}

function shootVerdict({ defender }: KillTeamScenario, odds: ShootOdds, names: Names): Verdict {
  const outcome =
    odds.killChance >= 0.5
      ? `${names.attacker} kills ${names.defender} ${sayChance(odds.killChance)}`
      : `${names.defender} survives ${names.attacker} ${sayChance(1 - odds.killChance)}`;
  return {
    outcome: `${outcome} of the time`,
    reason: `${amount(odds.expectedDamage)} damage on average against ${plural(leftOf(defender), 'wound')}`,
  };
}

function fightVerdict(scenario: KillTeamScenario, odds: FightOdds, names: Names): Verdict {
  const isLevel = printAlike(odds.attacker.killChance, odds.defender.killChance, { chance: true });
  const [ahead, behind]: Player[] = odds.edge < 0 && !isLevel ? ['defender', 'attacker'] : ['attacker', 'defender'];
  const [kills, dies] = [odds[ahead].killChance, odds[behind].killChance];
  const trade = `${amount(odds[ahead].expectedDamage)} of ${plural(leftOf(scenario[behind]), 'wound')} and losing ${amount(odds[behind].expectedDamage)} of its ${leftOf(scenario[ahead])}`;
  const standing = isLevel
    ? 'is level on kills with'
    : odds.endings[`${ahead}Wins`] > 0.5
      ? 'beats'
      : 'has the edge on';
  return {
    outcome: `${names[ahead]} ${standing} ${names[behind]}`,
    reason: `${sayChance(kills)} to kill and ${sayChance(dies)} to die, dealing ${trade} on average`,
  };
}

function thresholds(scenario: KillTeamScenario, distribution: string): Threshold[] {
  const who = scenario[distribution.startsWith('defender') ? 'attacker' : 'defender'];
  const [kills, injures] = [leftOf(who), leftOf(who) - injuredAt(who.wounds!)];
  return [...(injures > 0 && injures < kills ? [{ name: 'Injures', at: injures }] : []), { name: 'Kills', at: kills }];
}

export const killTeamSides: GameSides<KillTeamScenario, ShootOdds | FightOdds> = {
  card,
  verdict: (scenario, odds, names) =>
    'edge' in odds ? fightVerdict(scenario, odds, names) : shootVerdict(scenario, odds, names),
  thresholds,
  lasting: ['woundsLeft', 'picks'],
};
