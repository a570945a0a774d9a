import { groupBy, sum, unique } from '../../../base/lists';
import { capital, listed, plural } from '../../../base/words';
import { captionFrom, describeUnmodelled } from '../../../model/caption';
import { printRules } from '../../../model/registry';
import { NOISE, showChance, showNumber } from '../../../tables/numbers';
import { figure, type Cell } from '../../../tables/table';
import type { TextAnswer } from '../../../tables/text-answer';
import { describeWeapon } from '../describe';
import { killTeamRules } from '../rules';
import type { Combatant } from '../schema';
import { isOnByDefault, rulesOn } from '../teams/as-played';
import type { PlanBranch, PlanResult } from './result';
import type { Plan, PlanAttacker, PlanStep, PlanTarget, Played } from './schema';
import { withoutWeapon } from '../../../base/names';

const MOST_LINES = 6;
const ORDINALS = ['first', 'second', 'third', 'fourth'];

type Move = Pick<Played, 'attacker' | 'activation' | 'step'> & { target?: string | null };

/** With one target worth 1 and nothing to lose, a plan's value is its kill chance. */
export const valueIsChance = ({ attackers, targets }: Plan): boolean =>
  targets.length === 1 && (targets[0].worth ?? 1) === 1 && attackers.every(({ worth }) => !worth);

export const stepsOf = (plan: Plan, { attacker, activation }: Move): PlanStep[] =>
  plan.attackers.find(({ name }) => name === attacker)?.activations[activation] ?? [];

const weaponOf = (step: PlanStep): string => step.name ?? step.weapon ?? describeWeapon(step);

const isCharge = (steps: PlanStep[], at: number): boolean =>
  steps[at].action === 'fight' && steps[at].facts?.movement === 'charged' && steps[at - 1]?.action !== 'fight';

/** A step is made once, so the same step again is the roll for a further target. */
const isFurther = (move: Move, before?: Move): boolean =>
  Boolean(before?.target) &&
  move.attacker === before?.attacker &&
  move.activation === before.activation &&
  (move.step ?? 0) === (before.step ?? 0);

/** "Gunner shoots Champion with Plasma gun". */
export function attackText(plan: Plan, move: Move, before?: Move): string {
  const [steps, at] = [stepsOf(plan, move), move.step ?? 0];
  const step: PlanStep | undefined = steps[at];
  if (!move.target || !step) return `${move.attacker} makes no more attacks`;
  if (isFurther(move, before)) return `${move.attacker} rolls the same shot against ${move.target}`;
  const verb = isCharge(steps, at) ? 'charges' : `${step.action}s`;
  return `${withoutWeapon(move.attacker, weaponOf(step))} ${verb} ${move.target} with ${weaponOf(step)}`;
}

/** The attack, whom else it hits, and what its activation holds after it. */
export function optionText(plan: Plan, option: Move, before: Move | undefined = plan.played?.at(-1)): string {
  const [steps, made] = [option.target ? stepsOf(plan, option) : [], option.step ?? 0];
  const isDead = (name: string): boolean =>
    (plan.played ?? []).some(({ target, targetWounds }) => target === name && targetWounds === 0);
  const further = isFurther(option, before) ? [] : (steps[made]?.furtherTargets ?? []);
  const others = further.filter((name) => name !== option.target && !isDead(name));
  const later = steps.flatMap((step, at) =>
    at > made && step.targets?.length !== 0
      ? `${isCharge(steps, at) ? 'charge' : step.action} with ${weaponOf(step)}`
      : [],
  );
  return [
    attackText(plan, option, before),
    ...(others.length ? [`also hitting ${listed(others)}`] : []),
    ...(later.length ? [`and can then ${listed(later)}`] : []),
  ].join(', ');
}

/** Something that the player sees after an attack, and the words for a run of its values. */
interface Reading {
  of(branch: PlanBranch): number;
  words(from: number, to: number, least: number, most: number): string;
}

function woundsReading(name: string, of: Reading['of']): Reading {
  return {
    of,
    words(from, to, least, most) {
      if (!to) return `${name} dies`;
      if (from === to) return `${name} is on ${from}`;
      if (from === least) return to === most ? `${name} lives` : `${name} is on ${to} or fewer`;
      return `${name} is on ${from} ${to === most ? 'or more' : `to ${to}`}`;
    },
  };
}

const POINTS: Reading = {
  // From 1, since 0 is a death, which is never run together with other values.
  of: ({ pointsLeft }) => pointsLeft + 1,
  words: (from, to) => `you have ${from === to ? from - 1 : `${from - 1} to ${to - 1}`} CP left`,
};

interface Line {
  conditions: string[];
  action: string;
  chance: number;
}

/** Splits branches by each reading in turn until they agree. Neighbouring values that lead to the same lines share them. */
function split(branches: PlanBranch[], readings: Reading[], actionOf: (branch: PlanBranch) => string): Line[] {
  const [reading, ...rest] = readings;
  if (!reading || unique(branches.map(actionOf)).length === 1)
    return [{ conditions: [], action: actionOf(branches[0]), chance: sum(branches.map(({ chance }) => chance)) }];
  const groups = [...groupBy(branches, reading.of)].sort(([a], [b]) => a - b);
  const runs: { from: number; to: number; key: string; lines: Line[] }[] = [];
  for (const [value, group] of groups) {
    const lines = split(group, rest, actionOf);
    const key = JSON.stringify(lines.map(({ conditions, action }) => [conditions, action]));
    const last = runs.at(-1);
    if (last?.to && last.key === key) {
      last.to = value;
      last.lines.forEach((line, i) => (line.chance += lines[i].chance));
    } else runs.push({ from: value, to: value, key, lines });
  }
  if (runs.length === 1) return runs[0].lines;
  const [least, most] = [runs.find(({ from }) => from)!.from, runs.at(-1)!.to];
  return runs.flatMap(({ from, to, lines }) =>
    lines.map((line) => ({ ...line, conditions: [reading.words(from, to, least, most), ...line.conditions] })),
  );
}

/** What to do after the best attack, a sentence for each way that it can turn out. */
export function branchLines(plan: Plan, { next, branches }: PlanResult): string[] {
  if (!next || !branches.some((branch) => branch.next)) return [];
  const target = woundsReading(next.target ?? 'the target', ({ targetWounds }) => targetWounds);
  const attacker = woundsReading(next.attacker, ({ attackerWounds }) => attackerWounds);
  const actionOf = (branch: PlanBranch): string => (branch.next ? optionText(plan, branch.next, next) : 'stop there');
  const [lines] = [
    [target, POINTS, attacker],
    [POINTS, target, attacker],
    [attacker, target, POINTS],
  ]
    .map((readings) => split(branches, readings, actionOf))
    .sort((a, b) => a.length - b.length);
  const rare = lines.toSorted((a, b) => b.chance - a.chance).slice(MOST_LINES);
  const rareChance = showChance(sum(rare.map(({ chance }) => chance)));
  return [
    ...lines
      .filter((line) => !rare.includes(line))
      .map(({ conditions, action, chance }) =>
        conditions.length ? `If ${listed(conditions)} (${showChance(chance)}), ${action}.` : `Then ${action}.`,
      ),
    ...(rare.length ? [`Rarer results (${rareChance} in all) are not listed.`] : []),
  ];
}

/** Why a plan has no next attack. */
export function endingText({ targets }: Plan, { targetWounds, openings }: PlanResult): string {
  const living = targets.filter(({ name }) => targetWounds[name] > 0);
  if (!living.length) return `${listed(targets.map(({ name }) => name))} ${targets.length > 1 ? 'are' : 'is'} dead.`;
  const left = listed(living.map(({ name }) => `${name} has ${plural(targetWounds[name], 'wound')} left`));
  return `${openings.some(({ target }) => target) ? 'No attack is worth making' : 'No attack is left'}. ${left}.`;
}

/** The attacks that could be made now, best first, and what each gives up. */
export function openingsList(plan: Plan, { openings, value }: PlanResult): NonNullable<TextAnswer['list']> {
  const chance = valueIsChance(plan);
  return {
    columns: [plan.played?.length ? 'Next attack' : 'Opening', chance ? 'Kill chance' : 'Value', 'Cost'],
    heads: 1,
    rows: openings.map((option): Cell[] => [
      optionText(plan, option),
      figure(option.value, { chance }),
      figure(value - option.value > NOISE ? value - option.value : 0, { chance }),
    ]),
  };
}

function outcomeLines(plan: Plan, { value, killChances, deathChances, pointWorths }: PlanResult): string[] {
  const chance = valueIsChance(plan);
  const outcomes = [
    ...plan.targets.map(({ name }) => `${showChance(killChances[name])} to kill ${name}`),
    ...plan.attackers
      .filter(({ name }) => deathChances[name] > NOISE)
      .map(({ name }) => `${showChance(deathChances[name])} to lose ${name}`),
  ];
  const points = pointWorths.map((gain, i) => `the ${ORDINALS[i]} command point adds ${showNumber(gain, { chance })}`);
  return [
    `With best play it is ${listed(outcomes)}${chance ? '' : `, for a value of ${showNumber(value)}`}.`,
    ...(points.length ? [`${capital(listed(points))}.`] : []),
  ];
}

/** An attack that was made, and what it left. */
export function playedText(plan: Plan, played: Played): string {
  const { attacker, target, attackerWounds, targetWounds, pointsSpent, used = [] } = played;
  const rules = [...plan.attackers, ...plan.targets].flatMap(({ teamRules = [] }) => teamRules);
  const left = (name?: string, wounds?: number): string | false =>
    wounds !== undefined && (wounds ? `${name} is on ${wounds}` : `${name} dies`);
  const results = [
    left(target, targetWounds),
    left(attacker, attackerWounds),
    pointsSpent && `${pointsSpent} CP spent`,
    ...used.map((id) => `${rules.find((rule) => rule.id === id)?.name ?? id} used`),
  ].filter(Boolean);
  const before = plan.played?.[plan.played.indexOf(played) - 1];
  return `${attackText(plan, played, before)}${results.length ? `: ${results.join(', ')}` : ''}.`;
}

function describeOperative(plan: Plan, who: PlanAttacker | PlanTarget, worth: number): string {
  const { rules, effects = [], teamRules = [], picks, switches = {}, facts = {}, tokens = {} }: Combatant = who;
  const on = rulesOn({ teamRules, picks });
  const changed = teamRules.filter((rule) => !plan.bare && on.includes(rule) !== isOnByDefault(rule));
  return [
    `${who.woundsLeft ? `${who.woundsLeft} of ` : ''}${plural(who.wounds, 'wound')}`,
    `worth ${who.worth ?? worth}`,
    printRules(killTeamRules, rules),
    ...effects.map(({ name }) => name),
    !plan.bare && teamRules.length > 0 && 'team rules',
    ...changed.map((rule) => `${on.includes(rule) ? '' : 'no '}${rule.name}`),
    ...Object.entries<unknown>({ ...switches, ...facts, ...tokens }).map(([key, value]) =>
      value === true ? key : `${key}: ${String(value || 'no')}`,
    ),
  ]
    .filter(Boolean)
    .join(', ');
}

function describeStep(step: PlanStep): string {
  const { action, name, effects = [], targets, furtherTargets, distance } = step;
  return [
    `${action}s with ${name ? `${name}, ` : ''}${describeWeapon(step)}`,
    ...effects.map((effect) => effect.name),
    distance && `at ${distance}"`,
    targets && `reaching ${listed(targets) || 'no one'}`,
    furtherTargets?.length && `also hitting ${listed(furtherTargets)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function planCaption(plan: Plan, notes: string[]): string {
  const attackers = plan.attackers.map((who) => {
    const steps = unique(who.activations.flat().map(describeStep));
    return `${who.name} (${describeOperative(plan, who, 0)}) ${steps.join('; ')}.`;
  });
  const targets = plan.targets.map((who) => {
    const dice = who.dice === undefined ? '' : `${who.dice} defence dice, `;
    const melee = who.melee ? `, who fights with ${describeWeapon(who.melee)}` : '';
    return `Against ${who.name} (Save ${who.save}+, ${dice}${describeOperative(plan, who, 1)})${melee}.`;
  });
  return captionFrom([
    ...attackers,
    ...targets,
    `${plural(plan.commandPoints ?? 0, 'command point')}.`,
    ...(plan.bare ? ['Bare datacards, without team rules.'] : []),
    ...(plan.played ?? []).map((played) => `Played: ${playedText(plan, played)}`),
    ...describeUnmodelled(notes),
  ]);
}

/** A solved plan in a few sentences, with its openings. */
export function planAnswer(plan: Plan, result: PlanResult): TextAnswer {
  const { next, openings, notes } = result;
  const start = next
    ? `${plan.played?.length ? 'Next' : 'First'}, ${optionText(plan, next)}.`
    : endingText(plan, result);
  return {
    title: `Plan against ${listed(plan.targets.map(({ name }) => name))}`,
    sentences: [...outcomeLines(plan, result), start, ...branchLines(plan, result)],
    list: openings.length ? openingsList(plan, result) : undefined,
    caption: planCaption(plan, notes),
  };
}
