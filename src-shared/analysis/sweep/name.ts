import { unique } from '../../base/lists';
import { remarked } from '../../base/names';
import { getAt } from '../../base/paths';
import { firstFew, listed } from '../../base/words';
import { fieldsOf, sectionsOf } from '../../games/fields';
import { attackKindOf } from '../../games/kinds';
import { kindOf } from '../../games/scenario';
import { same } from '../../model/merge';
import { showValue, type Value } from '../../model/values';
import { dimensionsOf } from './dimensions';
import type { Sweep } from './sweep';

const MOST_REMARKS = 4;

/** What a sweep is called until the user names it: "Save and Hit". */
export const axesName = (sweep: Sweep): string =>
  listed(dimensionsOf(sweep).map(({ title }) => title)).slice(0, 200) || 'Sweep';

/** Its inputs that are not as in all of `others`, which are sweeps of the same kind of attack. */
function differences(sweep: Sweep, others: Sweep[]): string[] {
  const { base, axes } = sweep;
  const differs = (of: (sweep: Sweep) => unknown): boolean => others.some((other) => !same(of(other), of(sweep)));
  const isFixed = (path: string): boolean => !axes.some((axis) => `${path}.`.startsWith(`${axis.path}.`));
  const isChanged = (path: string, fallback?: Value): boolean =>
    isFixed(path) && differs((each) => getAt(each.base, path) ?? fallback);

  // A named operative or weapon stands for its stats.
  const named = sectionsOf(base).flatMap(({ holder }) => {
    const name = holder && isChanged(`${holder.path}.name`) && getAt(base, `${holder.path}.name`);
    return name ? [{ path: holder.path, name: String(name) }] : [];
  });
  const fields = fieldsOf(base)
    .filter(
      ({ path, fallback }) => isChanged(path, fallback) && !named.some((each) => path.startsWith(`${each.path}.`)),
    )
    .map(({ path, title, spec, fallback }) => {
      const value = (getAt(base, path) ?? fallback ?? false) as Value;
      return value === true ? title : value === false ? `no ${title}` : `${title} ${showValue(spec, value)}`;
    });
  const lists = sectionsOf(base).flatMap((section) =>
    Object.entries(section.listed ?? {}).flatMap(([path, names]) => (isChanged(path) ? names : [])),
  );
  const ranges = dimensionsOf(sweep).flatMap(({ title, labels }, i) => {
    if (!differs((each) => each.axes[i]?.values)) return [];
    return `${title} ${labels.length > 2 ? `${labels[0]} to ${labels.at(-1)}` : listed(labels)}`;
  });
  return unique([...named.map(({ name }) => name), ...ranges, ...fields, ...lists]);
}

/** Its axes, and what sets it apart from the earlier sweeps of those axes: "Save and Hit (Attacks 5, Rending)". */
export function sweepName(sweep: Sweep, namesakes: Sweep[]): string {
  const alike = namesakes.filter(({ base }) => kindOf(base) === kindOf(sweep.base));
  const remarks = [
    ...(alike.length < namesakes.length ? [attackKindOf(sweep.base).name] : []),
    ...differences(sweep, alike),
  ];
  return remarked(axesName(sweep), remarks.length ? [firstFew(remarks, MOST_REMARKS)] : []);
}
