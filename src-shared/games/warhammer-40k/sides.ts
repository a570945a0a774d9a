import { sum, unique } from '../../base/lists';
import { firstFew, listed, plural } from '../../base/words';
import type { Player } from '../../model/metrics';
import type { GameSides, SideCard } from '../../model/sides';
import { sayChance, showNumber } from '../../tables/numbers';
import { describeGroup, describeGun } from './describe';
import type { WarhammerOdds } from './engine/sequence';
import { labelOf } from './modifiers/picks';
import { modifiersInForce, reaches } from './modifiers/reach';
import { groupsOf, type WarhammerScenario } from './schema';

const MOST_NAMED = 3;

const woundsOf = (scenario: WarhammerScenario): number =>
  sum(groupsOf(scenario).map(({ models, wounds }) => models * wounds));
const amount = (value: number): string => showNumber(value, {}, { decimals: 1 });

function card(scenario: WarhammerScenario, player: Player): SideCard {
  const { weapons, target } = scenario;
  const side = player === 'attacker' ? 'attack' : 'defence';
  const on = modifiersInForce(scenario).filter(
    (each) => each.side === side && weapons.some((gun) => reaches(each, gun, scenario)),
  );
  const rules = unique(on.map(labelOf));
  if (player === 'defender') {
    const stats = groupsOf(scenario).map(describeGroup).join(' + ');
    return { name: target.name, stats, rules, left: { path: 'target.models', label: 'Models', value: target.models } };
  }
  if (weapons.length === 1) return { name: weapons[0].name, stats: describeGun(weapons[0]), rules };
  const each = weapons.map((gun) => (gun.name ? `${gun.count ?? 1} × ${gun.name}` : describeGun(gun)));
  return { stats: firstFew(each, MOST_NAMED), rules };
}

export const warhammerSides: GameSides<WarhammerScenario, WarhammerOdds> = {
  card,
  verdict(scenario, { killChance, expectedDamage, expectedModelsSlain }, names) {
    const models = sum(groupsOf(scenario).map((group) => group.models));
    const wounds = woundsOf(scenario);
    const outcome =
      killChance >= 0.5
        ? `${names.attacker} wipes out ${names.defender} ${sayChance(killChance)}`
        : `${names.defender} survives ${names.attacker} ${sayChance(1 - killChance)}`;
    const lost = [
      ...(models > 1 ? [`${amount(expectedModelsSlain)} of ${models} models`] : []),
      ...(models === 1 || wounds > models ? [`${amount(expectedDamage)} of ${plural(wounds, 'wound')}`] : []),
    ];
    return { outcome: `${outcome} of the time`, reason: `${listed(lost)} lost on average` };
  },
  thresholds: (scenario, distribution) =>
    distribution === 'distribution' ? [{ name: 'Wipes out', at: woundsOf(scenario) }] : [],
  lasting: [],
};
