import type { Obstacle, RollRules, RuleLeftOut, RuleUse } from '../engine';
import type { TableDie } from './dice';

export interface RetainStep {
  rule: string;
  text: string;
  /** The die that changes, and all the dice afterwards. */
  die: number;
  dice: TableDie[];
}

export interface UnusedRule {
  rule: string;
  /** It could have been used. */
  declined: boolean;
  why: string;
}

function nameOf({ result, face, lockedBy, note }: TableDie): string {
  if (!face) return lockedBy ? `the locked ${note} die` : `a ${result}`;
  return `the ${result === 'fail' ? 'failed' : lockedBy ? 'locked' : result} ${face}`;
}

/** Against an obscured target crits become normals. Then a success may go, a normal first. */
function lastStep(dice: TableDie[], { obscured, discardedBy }: RollRules): RetainStep[] {
  const blunted = dice.map((held): TableDie =>
    obscured && held.result === 'crit' ? { ...held, result: 'normal', note: 'Obscured' } : held,
  );
  const last = (result: string): number => blunted.findLastIndex((held) => held.result === result);
  const die = last('normal') < 0 ? last('crit') : last('normal');
  const rule = obscured ? 'Obscured' : discardedBy;
  if (die < 0 || !rule) return [];
  const text = [obscured && 'every crit becomes a normal', discardedBy && 'one success is discarded'].filter(Boolean);
  const after = discardedBy
    ? blunted.with(die, { face: dice[die].face, result: 'discarded', note: discardedBy })
    : blunted;
  return [{ rule, text: `${text.join(', and ')}.`, die, dice: after }];
}

/** Tells a line one rule at a time, with the dice as each leaves them. */
export function stepsOf(start: TableDie[], uses: RuleUse[], rules: RollRules): RetainStep[] {
  let dice = start;
  const steps = uses.map(({ rule, wording, die, becomes, locks, discards }): RetainStep => {
    const text = [
      discards === undefined ? '' : `discard ${nameOf(dice[discards])}, and `,
      `${wording} ${nameOf(dice[die])} ${wording === 'retain' ? 'as' : 'to'} a ${becomes}.`,
      locks ? ' It is now locked.' : becomes === 'normal' ? ' It stays free for another rule.' : '',
      dice[die].lockedBy ? ' A rule worded "change" can take a locked die.' : '',
    ].join('');
    dice = dice.with(die, { face: dice[die].face, result: becomes, note: rule, lockedBy: locks ? rule : undefined });
    if (discards !== undefined)
      dice = dice.with(discards, { face: dice[discards].face, result: 'discarded', note: rule });
    return { rule, text, die, dice };
  });
  return [...steps, ...lastStep(dice, rules)];
}

const UNMET = {
  crit: 'it needs a crit',
  'no-crit': 'you hold a crit',
  'two-normals': 'it needs two normals',
  'two-successes': 'it needs two successes',
  'three-fails': 'it needs three fails',
  'three-successes': 'it needs three successes',
  'one-success-at-most': 'you rolled more than one success',
};

function reasonFor(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'barred':
      return `it cannot follow ${obstacle.by}`;
    case 'unmet':
      return UNMET[obstacle.needs];
    case 'no-pair':
      return obstacle.face
        ? `it needs two ${obstacle.face}s`
        : `it needs a ${obstacle.from} to use and a ${obstacle.discard} to discard`;
    case 'unpaid':
      return 'it has no fail to use, or no point to pay with';
    case 'locked':
      return 'a locked normal cannot be retained again';
    case 'no-die':
      return `there is no ${obstacle.from === 'either' ? 'fail or normal' : (obstacle.face ?? obstacle.from)} to use it on`;
  }
}

export const unusedRule = ({ rule, obstacle }: RuleLeftOut): UnusedRule => ({
  rule,
  declined: !obstacle,
  why: obstacle ? reasonFor(obstacle) : 'this line does without it',
});
