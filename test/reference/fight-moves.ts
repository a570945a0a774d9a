// The moves of a Fight, from the rules as written. To add a move or a response, write a function and list it.

/** A fighter in mid-fight. `used` names what it has spent this round, in order of name. */
export interface Hand {
  crits: number;
  normals: number;
  wounds: number;
  used: string[];
}

/** What stays the same all round. */
export interface Profile {
  damage: number[];
  rules: Record<string, number | boolean | string>;
  stance: string;
  relicsLeft: boolean;
}

export interface Fighter extends Hand {
  profile: Profile;
}

/** Both fighters once the mover's die is spent, and the blow that is still to land. */
export interface Move {
  me: Fighter;
  you: Fighter;
  blow?: { crit: boolean; damage: number };
}

/** The chance of each way that a blow can leave its target. */
export type Response = [number, Fighter][];

const DICE = ['crits', 'normals'] as const;
const less = (fighter: Fighter, die: string): Fighter => ({ ...fighter, [die]: fighter[die] - 1 });
const has = (fighter: Fighter, rule: string) => fighter.profile.rules[rule] && !fighter.used.includes(rule);
const spend = (fighter: Fighter, rule: string): Fighter => ({ ...fighter, used: [...fighter.used, rule].sort() });

function strikes(me: Fighter, you: Fighter): Move[] {
  return DICE.filter((die) => me[die]).map((die) => {
    const crit = die === 'crits';
    const blow = { crit, damage: me.profile.damage[Number(crit)] };
    if (!crit || !has(me, 'shock')) return { me: less(me, die), you, blow };
    const shocked = you.normals ? less(you, 'normals') : you.crits ? less(you, 'crits') : you;
    return { me: spend(less(me, die), 'shock'), you: shocked, blow };
  });
}

function blocks(me: Fighter, you: Fighter): Move[] {
  if (me.profile.stance === 'strike') return [];
  const pairs = [
    ['crits', 'crits'],
    ['crits', 'normals'],
    ['normals', 'normals'],
  ];
  return pairs
    .filter(([mine, yours]) => me[mine] && you[yours] && (mine === 'crits' || !you.profile.rules.brutal))
    .map(([mine, yours]) => ({ me: less(me, mine), you: less(you, yours) }));
}

/** In the order that breaks ties. */
export const movesOf = (me: Fighter, you: Fighter): Move[] => [strikes, blocks].flatMap((moves) => moves(me, you));

/** One packet of damage, after Feel No Pain. */
export function take(fighter: Fighter, damage: number): Response {
  const { feelNoPain, feelNoPainFrom = 0 } = fighter.profile.rules;
  const losing = (lost: number) => ({ ...fighter, wounds: Math.max(0, fighter.wounds - lost) });
  if (!feelNoPain || damage === 0 || damage < Number(feelNoPainFrom)) return [[1, losing(damage)]];
  const works = (7 - Number(feelNoPain)) / 6;
  return [
    [works, losing(damage - 1)],
    [1 - works, losing(damage)],
  ];
}

function scratches(you: Fighter, { crit }): Response[] {
  const kinds = crit ? ['justAScratch'] : ['justAScratchNormals', 'justAScratch'];
  return kinds.filter((rule) => has(you, rule)).map((rule) => [[1, spend(you, rule)]]);
}

function relics(you: Fighter, { damage }): Response[] {
  if (!has(you, 'saintlyRelics') || !you.profile.relicsLeft) return [];
  const works = you.profile.rules.saintlyRelics === 2 ? 11 / 36 : 1 / 6;
  return [[[works, spend(you, 'saintlyRelics')], ...take(you, damage).map(([p, hurt]) => [p * (1 - works), hurt])]];
}

/** In the order that breaks ties. Nothing can be spent on a blow that would deal no damage. */
export const responsesTo = (you: Fighter, blow: Move['blow']): Response[] =>
  blow?.damage
    ? [take(you, blow.damage), ...[scratches, relics].flatMap((responses) => responses(you, blow))]
    : [[[1, you]]];
