// A weapon's rules as datacard text, with those that depend on the target's keywords.
import type { ConditionText } from '../../model/field';
import { same } from '../../model/merge';
import { mergeRules, printRules, type Rules } from '../../model/registry';
import { readRuleText, rulePieces, type RuleText } from '../../model/rule-text';
import { describeKeywords, type KeywordTest } from './keywords';
import { isWeaponRule, warhammerRules } from './rules';

export interface Conditions {
  targets?: KeywordTest;
  against?: { target: KeywordTest; rules: Rules }[];
}

const KEYWORD = /^\p{L}[\p{L}'’-]*( [\p{L}'’-]+){0,3}$/u;
/** Such a word makes a condition prose, as in "Lethal Hits: on the charge". */
const PROSE =
  /\b(if|when|while|unless|within|on|in|at|after|only|once|not|that|with|units?|models?|range|charg\w+|melee|ranged)\b/i;
const CONDITION = /^(.+?)(?: ?: ?| \(?(?:against|vs\.?) )(.+?)\)?$/i;
const ANTI_NON = /^anti[ -](non[ -].+?) ?([2-6])\+?$/i;

/** "MONSTER/VEHICLE", "non-FLY", "INFANTRY and CHARACTER". */
export function readKeywords(text: string): KeywordTest | undefined {
  const test: KeywordTest = {};
  for (const part of text.toUpperCase().split(/ AND | (?=NON[ -])/)) {
    const words = part.replace(/^NON[ -]/, '').split(/ ?\/ ?| OR /);
    if (!words.every((word) => KEYWORD.test(word) && !PROSE.test(word))) return undefined;
    const key = /^NON[ -]/.test(part) ? 'none' : test.any ? 'all' : 'any';
    if (key === 'all' && words.length > 1) return undefined;
    test[key] = [...(test[key] ?? []), ...words];
  }
  return test;
}

const printKeywords = ({ any, all = [], none }: KeywordTest): string =>
  [{ any }, ...all.map((word) => ({ any: [word] })), { none }].map(describeKeywords).filter(Boolean).join(' and ');

/** False if the piece is not a rule with a condition on keywords. */
function readCondition(piece: string, into: Conditions): boolean {
  const [, head = '', tail = ''] = CONDITION.exec(piece.replace(ANTI_NON, 'Critical wounds on $2+: $1')) ?? [];
  const target = readKeywords(tail);
  if (!target) return false;
  if (/^\(?hunter$/i.test(head)) return Boolean((into.targets = target));
  const { rules, unmodelled } = readRuleText(warhammerRules, head);
  if (unmodelled.length > 0 || !Object.keys(rules).length || !Object.keys(rules).every(isWeaponRule)) return false;
  const twin = into.against?.find((each) => same(each.target, target));
  if (twin) twin.rules = mergeRules(warhammerRules, twin.rules, rules);
  else (into.against ??= []).push({ target, rules });
  return true;
}

/** Also reads "Lethal Hits: non-MONSTER/VEHICLE" and "Hunter: MONSTER/VEHICLE". */
export function readWeaponText(text: string): RuleText & Conditions {
  const conditions: Conditions = {};
  const plain = rulePieces(text).filter((piece) => !readCondition(piece, conditions));
  return { ...readRuleText(warhammerRules, plain.join(',')), ...conditions };
}

/** One piece of text for each, which `readWeaponText` reads back. */
export function printConditions({ targets, against = [] }: Conditions): string[] {
  const conditional = against.flatMap(({ target, rules }) =>
    rulePieces(printRules(warhammerRules, rules)).map((rule) => [rule, printKeywords(target)]),
  );
  const hunter = targets && printKeywords(targets) ? [['Hunter', printKeywords(targets)]] : [];
  return [...conditional, ...hunter].map((parts) => parts.filter(Boolean).join(': '));
}

export const printWeaponRules = (weapon: Conditions & { rules?: Rules }, unmodelled: string[] = []): string =>
  printRules(warhammerRules, weapon.rules, [...printConditions(weapon), ...unmodelled]);

export const CONDITIONS: ConditionText = {
  read: readWeaponText,
  print: (weapon) => printConditions(weapon as Conditions),
  fieldsOf(pieces) {
    const { targets, against } = readWeaponText(pieces.join(','));
    return { targets, against };
  },
};
