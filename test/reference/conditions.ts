// Conditions, from their table in the manual. A fact that is not given is `undefined`: neither true nor false.

/** An operative as it comes to an action. */
export interface Standing {
  who;
  role: string;
  /** Its wounds left, if it states its wounds. */
  left?: number;
  distance?: number;
  /** The optional rule and stat edits that it has declined. */
  declined: object[];
}
type Truth = boolean | undefined;

const STATES = {
  wounded: { fact: 'wounded' },
  'enemy-wounded': { fact: 'wounded', of: 'enemy' },
  'enemy-small': { fact: 'wounds', of: 'enemy', atMost: 9 },
  'enemy-large': { fact: 'wounds', of: 'enemy', atLeast: 10 },
};

const letters = (text: string) => text.toLowerCase().replace(/[^a-z\d]+/g, ' ');
const given = (value, test: (value) => boolean): Truth => (value === undefined ? undefined : test(value));
export const tokens = (who, name: string): number =>
  who.tokens?.[name] || Number(name === 'poison' && Boolean(who.switches?.poisoned));

function passes({ fact, name, is, atLeast, atMost }, { who, role, left, distance }: Standing, coverSave): Truth {
  const unbounded = atLeast === undefined && atMost === undefined;
  const within = (value) => given(value, (n) => (unbounded ? n >= 1 : n >= (atLeast ?? 0) && n <= (atMost ?? 99)));
  const among = (value) => given(value || undefined, (word) => is.includes(word));
  const on = (key: string) => Boolean(who.switches?.[key]);
  const tests = {
    switch: () => on(name),
    keyword: () => {
      if (is.some((word) => on(word.toLowerCase()) || who.keywords?.map(letters).includes(letters(word)))) return true;
      return who.keywords || is.every((word) => who.switches?.[word.toLowerCase()] === false) ? false : undefined;
    },
    weapon: () => given(who.weapon, (weapon) => is.some((part) => letters(weapon).includes(letters(part)))),
    rule: () => within(Number(who.rules?.[name] ?? 0)),
    cover: () => Boolean(who.rules?.cover || who.rules?.vantageCover),
    'cover-save': () => role === 'shot' && coverSave,
    distance: () => within(distance || undefined),
    movement: () => among(who.facts?.movement || (on('stationary') && 'stationary')),
    status: () => among(who.facts?.status || (on('expended') && 'expended')),
    order: () => among(who.facts?.order),
    token: () => within(tokens(who, name)),
    wounded: () => left < who.wounds,
    injured: () => left < who.wounds / 2,
    // A shooter need not state its wounds, and then counts as large and unhurt.
    wounds: () => within(who.wounds ?? 99),
    'wounds-left': () => within(left),
    attacks: () => within(who.attacks),
    save: () => within(who.save),
    apl: () => within(who.apl ?? 2),
    using: () => Boolean(who.picks?.[name]),
  };
  return tests[fact]();
}

function truth(condition, me: Standing, you: Standing, coverSave: Truth): Truth {
  const of = (part) => truth(part, me, you, coverSave);
  if (condition.not) return given(of(condition.not), (holds) => !holds);
  if (condition.all || condition.any) {
    const parts = (condition.all ?? condition.any).map(of);
    const decides = Boolean(condition.any);
    return parts.includes(decides) ? decides : parts.includes(undefined) ? undefined : !decides;
  }
  const test = condition.switch ? { fact: 'switch', name: condition.switch, of: condition.of } : condition;
  const asked = STATES[condition.state] ?? test;
  return passes(asked, asked.of === 'enemy' ? you : me, coverSave);
}

export const holds = (condition, me: Standing, you: Standing, coverSave?: boolean): boolean =>
  !condition || truth(condition, me, you, coverSave) === true;
