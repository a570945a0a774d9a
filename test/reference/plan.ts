// A plan's value, from the rules as written. It takes a plan whose rules are objects, and checks nothing.
// It leaves out damage to a shooter other than Hot's, and spends a limited single re-roll before a command point.
import { profilesOf, upFrontOptions } from './effects';
import { playRound } from './fight';
import { volley } from './shoot';
import { inRound } from './team-rules';
import { memo, overD6, type Prefers } from './values';

interface Operative {
  wounds: number;
  poisoned: boolean;
  relics: number;
}

interface Table {
  /** The attackers, and then the targets. */
  operatives: Operative[];
  points: number;
  /** One for each use of a limited rule, as `[its keeper, its id, its limit's period]`. */
  uses: string[][];
}

/** What the rest of the plan is worth after one attack. Hot hurts on a roll below `hotBelow`. */
type Then = (table: Table, hotBelow: number) => number;

const PREFERS: Prefers[] = [(a, b) => a[0] > b[0], (a, b) => a[0] < b[0]];
const UNARMED = { attacks: 0, hit: 6, damage: [0, 0] };
const POINT = 'command point';

export function slowPlan(plan): number {
  const { attackers, targets, commandPoints = 0, bare } = plan;
  const all = [...attackers, ...targets];
  const placeOf = (name: string) => attackers.length + targets.findIndex((each) => each.name === name);

  const useOf = (i: number, id: string): string[] => {
    const { kind, shared, limit } = all[i].teamRules.find((rule) => rule.id === id);
    const isOwn = limit.per === 'activation' || (!shared && ['ability', 'weapon'].includes(kind));
    return [isOwn ? String(i) : i < attackers.length ? 'attackers' : 'targets', id, limit.per];
  };

  /** An operative as it now stands, with a weapon in hand. */
  function armed({ operatives, uses, points }: Table, i: number, weapon) {
    const who = all[i];
    const spent = (who.teamRules ?? [])
      .filter(({ limit }) => limit)
      .flatMap(({ id }) => uses.filter((use) => String(use) === String(useOf(i, id))).map(() => id));
    const rerolls = Array.from({ length: i < attackers.length ? points : 0 }, (_, n) => ({
      when: ['shooting', 'fighting'],
      edit: { kind: 'reroll', right: 'one' },
      limit: `${POINT} ${n}`,
    }));
    const joined = {
      ...who,
      ...weapon,
      woundsLeft: operatives[i].wounds,
      rules: { ...who.rules, ...weapon.rules },
      effects: [...(who.effects ?? []), ...(weapon.effects ?? [])],
      tokens: { ...who.tokens, ...(operatives[i].poisoned && { poison: 1 }) },
    };
    // Limits are tracked only over several rounds.
    const ready = inRound(joined, spent, { bare, rounds: 2 });
    // A limited rule can be kept for later. Those drawn here have one clause, so that makes the clause optional.
    const effects = ready.effects.map((effect) =>
      effect.limit && effect.edit.kind === 'stat' ? { ...effect, optional: true } : effect,
    );
    return { ...ready, effects: [...effects, ...rerolls] };
  }

  /** The table after an attack has left one of its two operatives like this. */
  function leaving(table: Table, i: number, wounds: number, relics: number, spent: string[], poisons = false): Table {
    const was = table.operatives[i];
    const now = { wounds, relics: was.relics + relics, poisoned: was.poisoned || (poisons && wounds < was.wounds) };
    const rules = spent.filter((id) => !id.startsWith(POINT));
    return {
      operatives: table.operatives.with(i, wounds ? now : { wounds, relics: 0, poisoned: false }),
      points: table.points - (spent.length - rules.length),
      uses: [...table.uses, ...rules.map((id) => useOf(i, id))].sort(),
    };
  }

  function shoot(table: Table, a: number, step, t: number, picked: number, then: Then): number {
    const { cover, vantageCover, obscured } = all[picked].rules ?? {};
    const attacker = armed(table, a, step);
    const defender = armed(table, t, attacker.rules.blast ? { rules: { cover, vantageCover, obscured } } : {});
    const options = (who, role: string) =>
      upFrontOptions(who, role).map((declined) => ({
        who,
        role,
        left: who.woundsLeft,
        distance: step.distance,
        declined,
      }));
    const valueOf = (profiles): number => {
      const [{ rules, hit }] = profiles;
      const hotBelow = rules.hot ? hit(attacker.woundsLeft < attacker.wounds / 2) : 0;
      const end = memo((dealt: number, relics: number, spent: string[][]) => {
        const fired = leaving(table, a, attacker.woundsLeft, 0, spent[0]);
        const left = Math.max(0, defender.woundsLeft - dealt);
        return [then(leaving(fired, t, left, relics, spent[1], Boolean(rules.poison)), hotBelow), 0];
      });
      return volley({ attacker, defender }, profiles, defender.woundsLeft, table.operatives[t].relics < 2, end)[0];
    };
    const answered = (mine) =>
      Math.min(...options(defender, 'shot').map((yours) => valueOf(profilesOf([mine, yours]))));
    return Math.max(...options(attacker, 'shooting').map(answered));
  }

  function fight(table: Table, a: number, step, t: number, then: Then): number {
    const pair = [armed(table, a, step), armed(table, t, all[t].melee ?? UNARMED)].map((who) => ({
      ...who,
      habits: {},
    }));
    const ending = memo((left: number[], relics: number[], spent: string[][]) => {
      const after = (now: Table, i: number, who: number) =>
        leaving(now, i, left[who], relics[who], spent[who], Boolean(pair[1 - who].rules.poison));
      return [then([a, t].reduce(after, table), 0)];
    });
    const [wounds, relicsLeft] = [pair.map((who) => who.woundsLeft), [a, t].map((i) => table.operatives[i].relics < 2)];
    return playRound(pair, wounds, relicsLeft, PREFERS, ending)[0];
  }

  /** With `waiting` attackers yet to act, and no activation under way. */
  const between = memo((table: Table, waiting: number[]): number => {
    const worthOf = (i: number) => (i < attackers.length ? -(all[i].worth ?? 0) : (all[i].worth ?? 1));
    if (!waiting.length) return table.operatives.reduce((sum, { wounds }, i) => sum + (wounds ? 0 : worthOf(i)), 0);
    const others = (a: number) => waiting.filter((other) => other !== a);
    return Math.max(...waiting.flatMap((a) => all[a].activations.map((steps) => activate(table, others(a), a, steps))));
  });

  /** With `steps` of an activation to come, after an attack on the target `last`. */
  const activate = memo((table: Table, waiting: number[], a: number, [step, ...rest], last?: number): number => {
    if (!step || !table.operatives[a].wounds)
      return between({ ...table, uses: table.uses.filter(([, , per]) => per !== 'activation') }, waiting);

    const attack = (picked: number): number => {
      const onward = (now: Table) => activate(now, waiting, a, rest, picked);
      if (step.action === 'fight') return fight(table, a, step, picked, onward);
      const rollFor = memo((now: Table, [t, ...later]: number[], hotBelow: number): number => {
        if (t !== undefined && !now.operatives[t].wounds) return rollFor(now, later, hotBelow);
        if (t !== undefined)
          return shoot(now, a, step, t, picked, (after, below) => rollFor(after, later, hotBelow || below));
        const burnt = (face: number) => Math.max(0, now.operatives[a].wounds - (face < hotBelow ? 2 * face : 0));
        return overD6((face) => [onward(leaving(now, a, burnt(face), 0, []))])[0];
      });
      return rollFor(table, [...new Set<number>([picked, ...(step.furtherTargets ?? []).map(placeOf)])], 0);
    };
    const reach = (step.targets ?? targets.map(({ name }) => name))
      .map(placeOf)
      .filter((t) => table.operatives[t].wounds && !(step.sameTarget && last !== undefined && t !== last));
    return Math.max(activate(table, waiting, a, rest, last), ...reach.map(attack));
  });

  const operatives = all.map(({ wounds, woundsLeft = wounds }) => ({ wounds: woundsLeft, poisoned: false, relics: 0 }));
  return between({ operatives, points: commandPoints, uses: [] }, [...attackers.keys()]);
}
