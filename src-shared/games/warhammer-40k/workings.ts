import { groupBy, unique } from '../../base/lists';
import type { TextAnswer } from '../../tables/text-answer';
import { captionOf } from './describe';
import { resolveWeapon, type Defender } from './engine/resolve';
import type { Reroll, RollModifier, RollTest } from './engine/roll';
import { armourOn, saveModifiersOf } from './engine/save';
import type { SingleAttack } from './engine/single-attack';
import { aim, targetingOf } from './engine/targeting';
import { describeKeywords } from './keywords';
import { strengthHolds } from './modifiers/reach';
import { NO_SAVE, groupsOf, type Gun, type WarhammerScenario } from './schema';

/** How one of a weapon's rolls got its number. */
interface Working {
  roll: string;
  needs: string;
  how: string;
}

const signed = (n: number): string => (n > 0 ? `+${n}` : String(n));
const listOf = (modifiers: RollModifier[]): string =>
  modifiers.map(({ source, by }) => `${source} ${signed(by)}`).join(', ');
const sentences = (parts: unknown[]): string => parts.filter(Boolean).join('. ').concat('.');
const REROLLS = { ones: 'Re-rolls 1s', fails: 'Re-rolls fails', all: 'Re-rolls all but criticals' };

function afterModifiers({ modifiers, total, applied, critOn }: RollTest, reroll: Reroll): unknown[] {
  const summed = modifiers.length > 1 ? `, summing to ${signed(total)}` : '';
  return [
    modifiers.length && `${listOf(modifiers)}${summed}${total === applied ? '' : `, capped at ${signed(applied)}`}`,
    critOn < 6 && `Critical on ${critOn}+`,
    reroll && REROLLS[reroll],
  ];
}

function woundWorkings({ woundTests, woundReroll }: SingleAttack, toughness: number): Working[] {
  return [...groupBy(woundTests, ({ needs, total }) => `${needs} ${total}`).values()].map((tests) => {
    const [test] = tests;
    const strength = unique([test.strength, tests.at(-1)!.strength]).join(' to ');
    return {
      roll: 'Wound',
      needs: `${test.passOn}+`,
      how: sentences([
        `Strength ${strength} against Toughness ${toughness} is ${test.needs}+`,
        ...afterModifiers(test, woundReroll),
      ]),
    };
  });
}

function saveWorking(defender: Defender, scenario: WarhammerScenario, roll: string, needs: number): Working {
  const modifiers = saveModifiersOf(defender, scenario)
    .map(({ by }) => signed(by))
    .join(' ');
  const armour =
    defender.save === NO_SAVE
      ? 'No armour save'
      : `Save ${defender.save}+ with AP ${-defender.ap || 0}${modifiers && ` and ${modifiers}, uncapped`}`;
  return {
    roll,
    needs: needs === NO_SAVE ? 'none' : `${needs}+`,
    how: sentences([armour, needs < armourOn(defender, scenario) && 'The invulnerable save is better']),
  };
}

/** A weapon's rolls against the unit as it stands unhurt. */
function workingsOf(gun: Gun, scenario: WarhammerScenario): Working[] {
  const unaimed = resolveWeapon(gun, scenario);
  if (!unaimed) return [{ roll: 'Hit', needs: 'none', how: `It can only target ${describeKeywords(gun.targets!)}.` }];
  const groups = groupsOf(scenario);
  const targeting = targetingOf(unaimed, [...groups.keys()]);
  const { weapon, shot, needs } = aim(unaimed, scenario, targeting);
  const { hitTest: hit } = shot;
  const applied = weapon.modifiers.filter(({ when }) =>
    shot.woundTests.some(({ strength }) => strengthHolds(when, strength, targeting.toughness)),
  );
  const hitting = hit
    ? [
        `Skill ${weapon.skill}+${hit.skillChanges.length ? `, made ${hit.needs}+ by ${listOf(hit.skillChanges)}` : ''}`,
        hit.ignored.length && `${weapon.rules.psychic ? 'Psychic' : 'It'} ignores ${listOf(hit.ignored)}`,
        ...afterModifiers(hit, shot.hitReroll),
        hit.indirect &&
          `Fired indirectly, with no re-rolls${scenario.play?.reading === 'core' ? ' and a floor on the natural roll' : ''}`,
        weapon.rules.lethalHits && !shot.lethal && 'Lethal Hits is declined',
      ]
    : ['Torrent makes no roll'];
  return [
    ...(applied.length
      ? [{ roll: 'Modifiers', needs: '', how: `${unique(applied.map(({ name }) => name)).join(', ')}.` }]
      : []),
    { roll: 'Hit', needs: hit ? `${hit.passOn}+` : 'always', how: sentences(hitting) },
    ...woundWorkings(shot, targeting.toughness),
    ...groups.map((group, g) => {
      const at = weapon.defenders.findIndex((defender) => defender.group === group);
      const roll = groups.length > 1 ? `Save\u00a0(group\u00a0${g + 1})` : 'Save';
      return saveWorking(weapon.defenders[at], scenario, roll, needs[at]);
    }),
  ];
}

export function workingsAnswer(scenario: WarhammerScenario): Required<TextAnswer> {
  const many = scenario.weapons.length > 1;
  const rows = scenario.weapons.flatMap((gun, i) =>
    workingsOf(gun, scenario).map(({ roll, needs, how }) => [
      ...(many ? [gun.name ?? `Weapon\u00a0${i + 1}`] : []),
      roll,
      needs,
      how,
    ]),
  );
  const names = many ? ['Weapon', 'Roll'] : ['Roll'];
  return {
    title: 'How the modifiers add up',
    sentences: [],
    list: { columns: [...names, 'Natural roll', 'How it comes about'], heads: names.length, rows },
    caption: captionOf(scenario),
  };
}
