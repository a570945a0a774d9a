import { parseDice, printDice } from '../dice/expression';
import { ruleAllows, stack, type Registry, type Rule, type Rules } from './registry';
import { allowedText, type Value } from './values';

export interface RuleText {
  rules: Rules;
  /** Each piece of text that gave no rule. */
  unmodelled: string[];
  /** Known rules whose value is missing or out of range. They are in `unmodelled` too. */
  problems: string[];
}

interface Match {
  rule: Rule;
  value: Value | undefined;
  length: number;
}

const namesByRegistry = new WeakMap<Registry, [RegExp, Rule][]>();

/** Longest first, so that Piercing Crits is not read as Piercing. Spaces and punctuation in a name are free. */
function namesOf(registry: Registry): [RegExp, Rule][] {
  let names = namesByRegistry.get(registry);
  if (!names) {
    names = registry.list
      .flatMap((rule) => [rule.name, ...(rule.aliases ?? [])].map((name) => ({ name, rule })))
      .sort((a, b) => b.name.length - a.name.length)
      .map(({ name, rule }) => [
        new RegExp(`^${name.match(/[a-z\d]+/gi)!.join('!?[ -]?\\(?')}[!.)]?(?![a-z])`, 'i'),
        rule,
      ]);
    namesByRegistry.set(registry, names);
  }
  return names;
}

const letters = (text: unknown): string =>
  String(text)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/** The value that follows a rule's name, and how much text it took. */
function readValue(rule: Rule, text: string): [Value | undefined, number] {
  const spec = rule.value;
  const off = /^:? off$/i.exec(text);
  if (off) return [false, off[0].length];
  if (spec.kind === 'flag') return [true, 0];
  if (spec.kind === 'choice') {
    // Without brackets another rule may follow, as in "Seek Light Silent", so the last word is dropped until one fits.
    let taken = /^ ?\([^)]*\)|^(?: \S+){1,8}/.exec(text)?.[0] ?? '';
    for (; taken; taken = taken.slice(0, Math.max(0, taken.lastIndexOf(' ')))) {
      const named = letters(taken);
      const option = spec.options.find(({ value, label }) => letters(label) === named || letters(value) === named);
      if (option) return [option.value, taken.length];
    }
    return [rule.bare, 0];
  }
  if (spec.kind === 'keywords') {
    const match = /^[ -]*([a-z][a-z /-]*?) ?(\d+)\+?/i.exec(text);
    if (!match) return [undefined, 0];
    return [
      Object.fromEntries(match[1].split('/').map((word) => [word.trim().toUpperCase(), Number(match[2])])),
      match[0].length,
    ];
  }
  const match = (spec.kind === 'dice' ? /^ ?(\d*d\d+(?: ?\+ ?\d+)?|\d+)/i : /^ ?\(?(\d+) ?[+"]*\)?/).exec(text);
  if (!match) return [rule.bare, 0];
  const parsed = parseDice(match[1]);
  const value = parsed && printDice(parsed);
  // Torrent 0" is a real rule, and 0 would turn it off.
  return [spec.kind === 'inches' && value === 0 ? true : value, match[0].length];
}

function matchRule(registry: Registry, text: string): Match | undefined {
  for (const [name, rule] of namesOf(registry)) {
    const found = name.exec(text);
    if (!found) continue;
    const [value, length] = readValue(rule, text.slice(found[0].length));
    return { rule, value, length: found[0].length + length };
  }
  return undefined;
}

/** 2" Devastating 1 also hurts those nearby, which one target's dice never see. */
const withoutRadius = (text: string): string => text.replace(/^\d+" ?(?=dev)/i, '');

/** Reads one comma-separated piece, which may hold several rules run together. */
function readPiece(registry: Registry, piece: string, into: RuleText): void {
  const matches: Match[] = [];
  let rest = withoutRadius(piece);
  for (let match; rest && (match = matchRule(registry, rest)); rest = withoutRadius(rest.slice(match.length).trim()))
    matches.push(match);
  // "Heavy Bolter Drill" is one unknown rule, but "Lethal 5+ Foo" is a known one and an unknown one.
  if (rest && !/[\d+")]$/.test(piece.slice(0, -rest.length).trim())) return void into.unmodelled.push(piece);
  // A rule with a condition must not apply without it.
  if (/^(:|\(?(against|vs|if|when|while)\b)/i.test(rest)) return void into.unmodelled.push(piece);
  const bad = matches.find(({ rule, value }) => value === undefined || !ruleAllows(rule, value));
  if (bad) {
    into.problems.push(`"${piece}" is not allowed; ${bad.rule.name} takes ${allowedText(bad.rule.value)}`);
    return void into.unmodelled.push(piece);
  }
  for (const { rule, value } of matches) {
    if (value) into.rules[rule.key] = stack(rule, into.rules[rule.key], value);
    else if (value === false) into.rules[rule.key] ??= false;
  }
  if (rest) into.unmodelled.push(rest);
}

/** What stands between the commas, without footnote marks. */
export function rulePieces(text: string): string[] {
  return text
    .replace(/[”“″]|''/g, '"')
    .replace(/[*^[\]]/g, '')
    .replace(/[‐-―]/g, '-')
    .split(/[,;\n]/)
    .map((part) =>
      part
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/['’.]+$/, '')
        .trim(),
    )
    .filter((piece) => !/^(-*|none|n\/a)$/i.test(piece));
}

/** Reads rules as they are really typed: any letter case, missing commas or spaces, footnote marks. Never throws. */
export function readRuleText(registry: Registry, text: string): RuleText {
  const read: RuleText = { rules: {}, unmodelled: [], problems: [] };
  for (const piece of rulePieces(text)) readPiece(registry, piece, read);
  return read;
}
