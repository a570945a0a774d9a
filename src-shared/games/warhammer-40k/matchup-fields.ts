// A matchup's switches as a form, and in a few words.
import { unique } from '../../base/lists';
import { describeChanged } from '../../model/caption';
import { printRules } from '../../model/registry';
import type { Field, Section } from '../../model/field';
import type { MatchupInputs } from '../../model/game';
import { sideRuleFields, switchField } from '../../model/switch-fields';
import { modifierSection, PLAY, SITUATION, situationFor } from './fields';
import { abilitiesIn, type SideAbilities } from './matchup-abilities';
import type { WarhammerSwitches } from './matchup-switches';
import { idOf, isOn } from './modifiers/picks';
import { SIDES, type Side } from './modifiers/schema';
import { pickField } from './modifiers/toggles';
import type { Army } from './roster/army';
import { warhammerRules } from './rules';

type Matchup = MatchupInputs<Army, WarhammerSwitches>;

const BARE = switchField(
  'warhammer.bare',
  'Bare datasheets',
  "Turns off both sides' abilities, and keeps what is picked.",
);
const NO_ONE_SHOT = switchField('noLimited', 'No One Shot weapons', 'Leaves out weapons that fire once a battle.');

const inSwitches = (field: Field): Field => ({ ...field, path: `warhammer.${field.path}` });

const togglesIn = (matchup: Matchup, side: Side): SideAbilities['toggles'] =>
  matchup.switches.warhammer?.bare ? [] : abilitiesIn(matchup, side).toggles;

/** The abilities that wait on a switch. Of many armies', only those that are on show without a search. */
function abilitySections(matchup: Matchup, side: Side, toggles: SideAbilities['toggles']): Section[] {
  const { picks } = matchup.switches.warhammer ?? {};
  const [title, armies] =
    side === 'attack' ? ["Attackers' abilities", matchup.attackers] : ["Defenders' abilities", matchup.defenders];
  const fields = toggles
    .filter(({ modifiers: [first] }) => first.switch || picks?.[side]?.[idOf(first)] === false)
    .map(({ modifiers, owner }) => ({
      ...inSwitches(pickField(modifiers, owner)),
      common: armies.length === 1 || !modifiers[0].switch,
    }));
  return fields.length ? [{ title, fields }] : [];
}

export function switchSections(matchup: Matchup): Section[] {
  const { action, switches } = matchup;
  const { modifiers: own = [] } = switches.warhammer ?? {};
  const [attack, defence] = SIDES.map((side) => togglesIn(matchup, side));
  const extra = (title: string, path: string, role: string, side: Side): Section => {
    const { modifiers, fields } = modifierSection(own, side);
    return {
      title,
      holder: { path, registry: warhammerRules, role },
      modifiers: { ...modifiers!, path: 'warhammer' },
      fields: [...sideRuleFields(warhammerRules, path, role, switches), ...fields.map(inSwitches)],
    };
  };
  const situation = situationFor([...own, ...[...attack, ...defence].flatMap(({ modifiers }) => modifiers)]);
  return [
    { title: 'Situation', fields: [BARE, ...[...situation.fields, ...PLAY.fields].map(inSwitches), NO_ONE_SHOT] },
    ...abilitySections(matchup, 'attack', attack),
    extra('Every weapon', 'warhammer.weapons', action === 'shoot' ? 'ranged' : 'melee', 'attack'),
    ...abilitySections(matchup, 'defence', defence),
    extra('Every target', 'warhammer.target', 'target', 'defence'),
  ];
}

export function remarksOn(matchup: Matchup): string[] {
  const { switches } = matchup;
  const { weapons, target, bare, picks, modifiers = [] } = switches.warhammer ?? {};
  const switched = (side: Side): string[] => {
    const held = picks?.[side] ? togglesIn(matchup, side) : [];
    const on = [
      ...held.map((toggle) => toggle.modifiers[0]).filter((each) => each.switch),
      ...modifiers.filter((each) => each.side === side),
    ];
    const names = unique(on.filter((each) => isOn(each, picks)).map(({ name }) => name));
    const rules = printRules(warhammerRules, (side === 'attack' ? weapons : target)?.rules);
    const off = held.map((toggle) => toggle.modifiers[0]).filter((each) => !each.switch && !isOn(each, picks));
    const all = [...(rules ? [rules] : []), ...names, ...unique(off.map(({ name }) => `no ${name}`))];
    return all.map((remark) => (side === 'attack' ? remark : `enemy ${remark}`));
  };
  return [
    ...describeChanged(switches.warhammer ?? {}, [...SITUATION.fields, ...PLAY.fields]),
    ...SIDES.flatMap(switched),
    ...(switches.noLimited ? ['no One Shot weapons'] : []),
    ...(bare ? ['bare datasheets'] : []),
  ];
}
