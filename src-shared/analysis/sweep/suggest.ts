import { range, unique } from '../../base/lists';
import { choicesOf, type Field, type Section } from '../../model/field';
import type { Profile } from '../../model/game';
import { same } from '../../model/merge';
import { broughtAt } from '../../games/brought';
import { fieldsOf } from '../../games/fields';
import { getAt, setAt } from '../../base/paths';
import type { Scenario } from '../../games/scenario';
import { allows, type Value } from '../../model/values';
import type { Axis } from './sweep';

const USUAL_DICE = ['D3', 'D3+1', 'D6', 'D6+1', 'D6+2', '2D6'];

/** Anti is swept against the keyword that the weapon has, or else the target's first. */
function antiKeyword(path: string, base: Scenario): string {
  return String(
    Object.keys(getAt(base, path) || {})[0] ?? getAt(base, 'target.keywords.0') ?? 'INFANTRY',
  ).toUpperCase();
}

/** What the builder offers for an axis. */
export function axisChoices(field: Field, base: Scenario): Value[] {
  const { path, spec } = field;
  if (spec.kind === 'dice') return [...choicesOf(field), ...USUAL_DICE.filter((dice) => allows(spec, dice))];
  if (spec.kind !== 'keywords') return choicesOf(field);
  return [false, ...[5, 4, 3, 2].map((on) => ({ [antiKeyword(path, base)]: on }))];
}

/** A first range for an axis: all of a short list, or the stretch round the scenario's own value. */
export function axisFor(field: Field, base: Scenario): Axis {
  const { path, spec } = field;
  if (spec.kind !== 'count' && spec.kind !== 'dice' && spec.kind !== 'inches')
    return { path, values: axisChoices(field, base) };
  const own = Number(getAt(base, path) ?? field.fallback) || 0;
  const reach = own > 6 ? 5 : 3;
  return { path, values: range(field.rule ? 0 : Math.max(spec.min, own - reach), Math.min(spec.max, own + reach)) };
}

/** An axis of whole profiles, each put in the scenario as picking it would. */
export function axisOver(profiles: Profile<Scenario>[], path: string, title: string, base: Scenario): Axis {
  const picked = profiles.map(({ apply }) => apply(base));
  const brings = picked.map((each) => broughtAt(each, path)!);
  return {
    path,
    title,
    values: picked.map((each) => getAt(each, path)),
    labels: profiles.map(({ label }) => label),
    ...(brings.some((each) => !same(each, broughtAt(base, path))) && { brings }),
  };
}

/** For each group of a section's picks, an axis of none of them and then each alone. Its other picks stay as they are. */
export function groupAxes({ holder, fields }: Section, base: Scenario): Axis[] {
  const grouped = fields.filter(({ pick }) => pick?.take && !pick.unmodelled);
  const path = `${holder?.path}.picks`;
  return unique(grouped.map(({ pick }) => pick!.heading)).map((title) => {
    const members = fields.filter(({ pick }) => pick?.heading === title);
    const none = members.reduce((rest, field) => setAt(rest, field.path, undefined), base);
    const options = members.filter((field) => grouped.includes(field));
    return {
      path,
      title,
      values: [none, ...options.map((field) => setAt(none, field.path, true))].map((each) => getAt(each, path)),
      labels: ['none', ...options.map(({ label }) => label)],
    };
  });
}

/** The axes after an edit to their scenario. One follows its weapon or group when that moves, and goes when its field does. */
export function axesAfter(axes: Axis[], before: Scenario, after: Scenario): Axis[] {
  const had = new Set(fieldsOf(before).map(({ path }) => path));
  const fields = fieldsOf(after);
  return axes.flatMap((axis) => {
    const [, list, at, rest] = /^(weapons|target\.others)\.(\d+)(\..*)$/.exec(axis.path) ?? [];
    const [was, now] = [before, after].map((scenario) => (list ? (getAt(scenario, list) ?? []) : []) as object[]);
    const moved = now.indexOf(was[Number(at)]);
    if (moved < 0 && now.length < was.length) return [];
    const path = moved < 0 ? axis.path : `${list}.${moved}${rest}`;
    const field = fields.find((each) => each.path === path);
    if (!field) return had.has(axis.path) ? [] : axis;
    const values =
      field.spec.kind === 'keywords'
        ? axis.values.map((value) => value && { [antiKeyword(path, after)]: Object.values(value)[0] })
        : axis.values;
    return { ...axis, path, values };
  });
}
