import type { TextAnswer } from '../../tables/text-answer';
import { captionOf } from './describe';
import { targetingOf, singleAttackAt } from './engine/sequence';
import type { Modifier, Reroll, RollTest } from './engine/roll';
import { armourOn, NO_SAVE } from './engine/save';
import { allocationOrder, groupsOf, type Group, type Gun, type WarhammerScenario } from './schema';
import { Unit } from './engine/unit';

/** How one of a weapon's rolls got its number. */
interface Working {
  roll: string;
  needs: string;
  how: string;
}

const signed = (n: number): string => (n > 0 ? `+${n}` : String(n));
const listOf = (modifiers: Modifier[]): string =>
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

function saveWorking(gun: Gun, group: Group, scenario: WarhammerScenario, roll: string, needs: number): Working {
  const modifiers = [scenario.situation?.saveModifier ?? []].flat().filter(Boolean).map(signed).join(' ');
  const armour =
    group.save === NO_SAVE
      ? 'No armour save'
      : `Save ${group.save}+ with AP ${-Math.abs(gun.ap) || 0}${modifiers && ` and ${modifiers}, uncapped`}`;
  return {
    roll,
    needs: needs === NO_SAVE ? 'none' : `${needs}+`,
    how: sentences([armour, needs < armourOn(gun, group, scenario) && 'The invulnerable save is better']),
  };
}

/** A weapon's rolls against the unit as it stands unhurt. */
function workingsOf(gun: Gun, scenario: WarhammerScenario): Working[] {
  const groups = groupsOf(scenario);
  const unit = new Unit(allocationOrder(scenario), false);
  const aim = targetingOf(unit, unit.statusAt(0), gun);
  const { shot, needs } = singleAttackAt(gun, scenario, aim);
  const { hitTest: hit, woundTest: wound } = shot;
  const hitting = hit
    ? [
        `Skill ${gun.skill}+${hit.skillChanges.length ? `, made ${hit.needs}+ by ${listOf(hit.skillChanges)}` : ''}`,
        hit.ignored.length && `Psychic ignores ${listOf(hit.ignored)}`,
        ...afterModifiers(hit, shot.hitReroll),
        hit.indirect &&
          `Fired indirectly, with no re-rolls${scenario.play?.reading === 'core' ? ' and a floor on the natural roll' : ''}`,
        gun.rules?.lethalHits && !shot.lethal && 'Lethal Hits is declined',
      ]
    : ['Torrent makes no roll'];
  return [
    { roll: 'Hit', needs: hit ? `${hit.passOn}+` : 'always', how: sentences(hitting) },
    {
      roll: 'Wound',
      needs: `${wound.passOn}+`,
      how: sentences([
        `Strength ${gun.strength} against Toughness ${aim.toughness} is ${wound.needs}+`,
        ...afterModifiers(wound, shot.woundReroll),
      ]),
    },
    ...groups.map((group, g) =>
      saveWorking(
        gun,
        group,
        scenario,
        groups.length > 1 ? `Save\u00a0(group\u00a0${g + 1})` : 'Save',
        needs[unit.groups.indexOf(group)],
      ),
    ),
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
