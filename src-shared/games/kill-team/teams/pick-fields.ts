import { onceEach } from '../../../base/cache';
import type { Field } from '../../../model/field';
import { FLAG } from '../../../model/values';
import { isOnByDefault } from './as-played';
import { readingOf } from './reading';
import type { TeamRule } from './schema';

const HEADINGS = { always: 'Team rules', limited: 'Limited use', ploy: 'Ploys', equipment: 'Equipment' };

function headingOf(rule: TeamRule): string {
  if (rule.group) return rule.group;
  if (rule.kind === 'ploy' || rule.kind === 'equipment') return HEADINGS[rule.kind];
  return isOnByDefault(rule) ? HEADINGS.always : HEADINGS.limited;
}

const helpFor = onceEach((rule: TeamRule): string => readingOf(rule).join(' '));

/** A toggle for each team rule, for the `picks` below `holder`. A section's form draws them under their headings. */
export function pickFields(rules: TeamRule[], holder: string): Field[] {
  const order = [HEADINGS.always, HEADINGS.limited, undefined, HEADINGS.ploy, HEADINGS.equipment];
  const place = (rule: TeamRule): number => order.indexOf(rule.group ? undefined : headingOf(rule));
  return rules
    .toSorted((a, b) => place(a) - place(b))
    .map((rule) => ({
      path: `${holder}.picks.${rule.id}`,
      label: rule.name,
      spec: FLAG,
      fallback: isOnByDefault(rule),
      common: true,
      help: helpFor(rule),
      uncaptioned: true,
      pick: { heading: headingOf(rule), take: rule.take, cp: rule.cp, unmodelled: rule.status === 'not-modelled' },
    }));
}
