// A unit's models as the groups that take its wounds.
import { same } from '../../../model/merge';
import { mergeRules } from '../../../model/registry';
import type { Modifier } from '../modifiers/schema';
import type { ArmyUnit } from '../roster/army';
import { warhammerRules } from '../rules';
import type { Body } from './bodies';
import type { Placed } from './reach';
import { unstarred } from './weapons';
import { numbered } from '../../../import/names';
import { categoriesOf } from '../../../import/selections';
import type { Warn } from '../../../import/source';
import { readStat } from '../../../import/stats';

type Group = ArmyUnit['groups'][number];

const PLAIN_SAVE = /^([2-7]) ?\+{0,2}$/;
const ONE_TYPE = /^([2-6])\+{0,2}\*? ?\((?:against |vs\.? )?(ranged|melee)(?: attacks)?(?: only)?\)$/i;

const setsSave = ({ covers, edits }: Modifier, to: number): boolean =>
  covers !== 'army' && edits.some((edit) => edit.kind === 'set' && edit.stat === 'invulnerable' && edit.to === to);

/** An invulnerable save such as "5+ (Ranged)" that every model has, unless an ability gives it already. */
export function conditionalSave(bodies: Body[], modifiers: Modifier[]): Modifier[] {
  const typed = bodies[0].card.stats.INSV ?? '';
  const [, on, type] = ONE_TYPE.exec(typed) ?? [];
  const to = Number(on);
  const isGiven = modifiers.some((each) => !each.switch && setsSave(each, to));
  if (!on || isGiven || bodies.some(({ card }) => card.stats.INSV !== typed)) return [];
  const weapons = { type: type.toLowerCase() as 'ranged' | 'melee' };
  const edits: Modifier['edits'] = [{ kind: 'set', stat: 'invulnerable', to }];
  return [{ name: `Invulnerable save ${typed}`, side: 'defence', covers: 'bearer', weapons, edits }];
}

/** The InSv column, where the datasheet's ability does not say more exactly when the save holds. */
function printedSave(typed: string, modifiers: Modifier[], warn: Warn): Pick<Group, 'invulnerable' | 'unmodelled'> {
  const on = Number(/\d/.exec(typed)?.[0]);
  if (!on || modifiers.some((each) => /invulnerable/i.test(each.name) && setsSave(each, on))) return {};
  if (PLAIN_SAVE.test(typed)) return on < 7 ? { invulnerable: on } : {};
  if (modifiers.some((each) => !each.switch && setsSave(each, on))) return {};
  warn(`its invulnerable save, ${typed}, has a condition; not applied`);
  return { unmodelled: [`Invulnerable save ${typed}`] };
}

function groupOf(body: Body, { defences, modifiers }: Placed, warn: Warn): Group {
  const { stats } = body.card;
  const stat = (label: string): number => readStat(label, unstarred(label, stats[label.toUpperCase()], warn));
  const edits = defences.filter(({ bodies }) => bodies.includes(body)).map(({ edit }) => edit);
  const printed = printedSave(stats.INSV ?? '', modifiers, warn);
  const isBlank = stats.SV === '';
  if (isBlank)
    warn(`${body.name} has a blank Sv; guessed that it has no armour save, so enter the one on your datasheet`);
  const unmodelled = [...(printed.unmodelled ?? []), ...(isBlank ? ['Unknown armour save'] : [])];
  const invulnerable = Math.min(printed.invulnerable || 7, ...edits.map((edit) => (edit.kind === 'set' ? edit.to : 7)));
  const rules = edits.reduce((all, edit) => mergeRules(warhammerRules, all, 'rules' in edit ? edit.rules : {}), {});
  return {
    name: body.name,
    models: body.models,
    toughness: stat('T'),
    save: stats.SV === '-' || isBlank ? 7 : stat('Sv'),
    ...(invulnerable < 7 && { invulnerable }),
    wounds: stat('W'),
    ...(categoriesOf(body.selection).includes('Character') && { character: true }),
    ...(Object.keys(rules).length > 0 && { rules }),
    ...(unmodelled.length > 0 && { unmodelled }),
  };
}

/** Models that defend alike are one group. The rank and file take wounds first, and characters last. */
export function groupsFrom(bodies: Body[], placed: Placed, warn: Warn): Group[] {
  const pool: Group[] = [];
  for (const group of bodies.map((body) => groupOf(body, placed, warn)).sort((a, b) => b.models - a.models)) {
    const twin = pool.find((other) => same({ ...other, name: '', models: 0 }, { ...group, name: '', models: 0 }));
    if (twin) twin.models += group.models;
    else pool.push(group);
  }
  return numbered(pool.sort((a, b) => Number(!!a.character) - Number(!!b.character) || b.models - a.models));
}
