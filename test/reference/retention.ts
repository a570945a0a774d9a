// Step 4 of the dice step, from the rules as written. Nothing in this folder imports from the engine.

/** `normal` is free to be retained as a crit and `locked` is not. A fail has its face if a rule asks for it. */
export type Die = 'crit' | 'normal' | 'locked' | 'fail' | `fail ${number}`;
export type Hand = Die[];

export interface RetentionRule {
  key: string;
  wording: 'retain' | 'change';
  /** Each `[from, to]` that one use may make. */
  moves: ['fail' | 'normal' | 'crit', 'normal' | 'crit'][];
  when?: (hand: Hand, used: string[], rolled: Hand) => boolean;
  /** A second die, of this kind, is discarded. */
  discards?: string;
  /** What the fails must show. */
  face?: number;
  uses: number;
  /** Each critical 6 is one more use, up to this many in all. */
  most?: number;
  /** Only one rule with this name can be used. */
  shares?: string;
  limit?: string;
  /** Used as soon as it can be. */
  forced?: boolean;
}

export const crits = (hand: Hand) => hand.filter((die) => die === 'crit').length;
export const normals = (hand: Hand) => hand.filter((die) => die === 'normal' || die === 'locked').length;
const successes = (hand: Hand) => crits(hand) + normals(hand);

const PROMOTE = ['normal', 'crit'];
const RESCUE = ['fail', 'normal'];
const critWithoutSevere = (hand, used) => crits(hand) > 0 && !used.includes('severe');

export const RETENTION = {
  rending: { wording: 'retain', moves: [PROMOTE], when: critWithoutSevere },
  punishing: { wording: 'retain', moves: [RESCUE], when: critWithoutSevere },
  severe: { wording: 'change', moves: [PROMOTE], when: (hand) => crits(hand) === 0 },
  waaagh: { wording: 'change', moves: [PROMOTE], when: (hand) => normals(hand) >= 2 },
  normsToCrits: { wording: 'retain', moves: [PROMOTE] },
  changeNormsToCrits: { wording: 'change', moves: [PROMOTE] },
  failsToNorms: { wording: 'change', moves: [RESCUE] },
  retainFailsAsNorms: { wording: 'retain', moves: [RESCUE] },
  mysticScry: { wording: 'retain', moves: [RESCUE, PROMOTE] },
  closeAssault: { wording: 'change', moves: [RESCUE], when: (hand) => crits(hand) + normals(hand) >= 2 },
  puritySeal: { wording: 'change', moves: [RESCUE], discards: 'fail' },
  indomitus: { wording: 'change', moves: [RESCUE], discards: 'fail' },
};

const NEEDS = {
  crit: (hand) => crits(hand) > 0,
  'no-crit': RETENTION.severe.when,
  'two-normals': RETENTION.waaagh.when,
  'two-successes': RETENTION.closeAssault.when,
  'three-fails': (_, __, rolled) => rolled.length - successes(rolled) >= 3,
  'three-successes': (_, __, rolled) => successes(rolled) >= 3,
  'one-success-at-most': (_, __, rolled) => successes(rolled) <= 1,
};
/** No pool is larger, so it stands for no limit while ending edits that undo each other. */
const MOST_USES = 12;

/** An operative's named rules and its own dice edits. */
export function retentionRules(rules, edits, habits = {}, obscured = false, onlySixes = false): RetentionRule[] {
  const own = edits
    .filter(({ needs }) => !(obscured && needs === 'crit'))
    .map(({ wording, from, to, needs, discard, ones, face, optional, uses = MOST_USES, most, shares, limit }, i) => ({
      key: `edit ${i}`,
      wording,
      moves: (from === 'either' ? [RESCUE, PROMOTE] : [[from, to]]).filter(([, to]) => !(obscured && to === 'crit')),
      when: NEEDS[needs],
      discards: discard,
      face: ones ? 1 : face,
      uses,
      most: most && Math.min(most, MOST_USES),
      shares,
      limit,
      forced: !optional,
    }));
  const all = [...namedRules(rules, habits, obscured), ...own];
  return onlySixes ? all.map((rule) => ({ ...rule, moves: rule.moves.filter(([, to]) => to !== 'crit') })) : all;
}

/** The rows of the table that an operative holds, bent by its habits and by an obscured target. */
function namedRules(rules, habits, obscured): RetentionRule[] {
  return Object.entries(RETENTION).flatMap(([key, row]) => {
    const value = rules[key];
    if (!value || habits[key] === 'never') return [];
    if (obscured && (key === 'rending' || key === 'punishing')) return [];
    const reading = typeof value === 'string' ? value : '';
    const only = ['fail', 'normal'].includes(habits[key]) && habits[key];
    return {
      ...row,
      key,
      wording: reading.includes('retained') ? 'retain' : row.wording,
      moves: row.moves.filter(([from, to]) => (!only || from === only) && !(obscured && to === 'crit')),
      face: reading.includes('ones') ? 1 : undefined,
      uses: reading ? 1 : Number(value),
      forced: habits[key] === 'always',
    };
  });
}

function fits(die: Die, from: string, rule: RetentionRule) {
  if (from === 'fail') return rule.face ? die === `fail ${rule.face}` : die.startsWith('fail');
  return die === from || (from === 'normal' && die === 'locked' && rule.wording === 'change');
}

/** The hands that one use of a rule can make, on each die that it can take. */
function useOnce(rule: RetentionRule, hand: Hand): Hand[] {
  return rule.moves.flatMap(([from, to]) =>
    hand.flatMap((die, i) => {
      if (!fits(die, from, rule)) return [];
      const made = to === 'normal' && rule.wording === 'retain' ? 'locked' : to;
      const rest = hand.toSpliced(i, 1);
      if (!rule.discards) return [[...rest, made]];
      // A locked normal can still be discarded.
      return rest.flatMap((other, j) =>
        fits(other, rule.discards, { ...rule, wording: 'change' }) ? [[...rest.toSpliced(j, 1), made]] : [],
      );
    }),
  );
}

/** Every hand that the player can stop at, using the rules in every order. The untouched hand comes first. */
export function finalHands(start: Hand, rules: RetentionRule[], sixes = 0): { hand: Hand; used: RetentionRule[] }[] {
  const seen = new Set<string>();
  const finals = [];
  const usesOf = ({ uses, most }: RetentionRule) => (most ? Math.min(most, uses + sixes) : uses);
  const visit = (hand: Hand, used: string[]) => {
    const key = `${hand.toSorted()} ${used.toSorted()}`;
    if (seen.has(key)) return;
    seen.add(key);
    const taken = rules.filter((rule) => used.includes(rule.key));
    const options = rules
      .filter((rule) => used.filter((other) => other === rule.key).length < usesOf(rule))
      .filter((rule) => !rule.shares || taken.every((other) => other === rule || other.shares !== rule.shares))
      .filter((rule) => rule.when?.(hand, used, start) ?? true)
      .flatMap((rule) => useOnce(rule, hand).map((next) => ({ rule, next })));
    const forced = options.filter(({ rule }) => rule.forced);
    if (!forced.length) finals.push({ hand, used: taken });
    for (const { rule, next } of forced.length ? forced : options) visit(next, [...used, rule.key]);
  };
  visit(start, []);
  return finals;
}
