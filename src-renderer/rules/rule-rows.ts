import type { Registry, Rule } from '@shared/model/registry';
import { showValue } from '@shared/model/values';
import { holdsWords } from '../components/matching';

/** A column that only one game's rules have. Empty text means that it does not apply to the rule. */
export interface RuleColumn<R extends Rule> {
  title: string;
  text: (rule: R) => string;
}

export interface RuleRow {
  key: string;
  name: string;
  group: string;
  values: string;
  where: string;
  help: string;
  extras: string[];
  /** All that a search looks through. */
  words: string;
}

function valuesText({ value: spec }: Rule): string {
  switch (spec.kind) {
    case 'flag':
      return 'on or off';
    case 'inches':
      return 'inches';
    case 'keywords':
      return 'a keyword and a roll';
    case 'choice':
      return spec.options.map(({ label }) => label).join(', ');
    default:
      return `${showValue(spec, spec.min || 1)} to ${showValue(spec, spec.max)}${spec.kind === 'dice' ? ', or dice' : ''}`;
  }
}

export function ruleRows<R extends Rule>(
  registry: Registry<R>,
  whereOf: (rule: R) => string,
  columns: RuleColumn<R>[],
): RuleRow[] {
  return registry.list.map((rule) => {
    const { key, name, group, help, aliases = [] } = rule;
    const [where, extras] = [whereOf(rule), columns.map(({ text }) => text(rule))];
    const words = [name, key, ...aliases, group, where, help, ...extras].join(' ');
    return { key, name, group, values: valuesText(rule), where, help, extras, words };
  });
}

/** The rows that hold every word typed, by group. */
export function findRules(rows: RuleRow[], text: string): [string, RuleRow[]][] {
  const isFound = holdsWords(text);
  const found = rows.filter(({ words }) => isFound(words));
  return [...Map.groupBy(found, ({ group }) => group)];
}
