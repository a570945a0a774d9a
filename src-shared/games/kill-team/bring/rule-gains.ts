// What one choice, piece of equipment, ploy or limited ability adds to one operative's points.
import { sideIn, ROLES } from '../effects/edits';
import { situationsFor } from '../matchup/assumptions';
import { clausesFollowing } from '../matchup/picks';
import type { Side } from '../matchup/switches';
import type { Operative, Team } from '../roster/team';
import { placesMet } from '../teams/as-played';
import type { TeamRule } from '../teams/schema';
import type { Mix } from './schema';
import { added, scoreOf, type Points } from './points';
import type { Scorer, Setting } from './scorer';

const joined = (a: Side, b: Side = {}): Side => ({
  ...b,
  ...a,
  ...Object.fromEntries(
    (['picks', 'switches', 'tokens', 'facts'] as const).flatMap((key) =>
      a[key] && b[key] ? [[key, { ...b[key], ...a[key] }]] : [],
    ),
  ),
});

/** The mix says how an operative moves. */
function withoutMovement({ facts: { movement: _, ...facts } = {}, ...side }: Side = {}): Side {
  return Object.keys(facts).length ? { ...side, facts } : side;
}

/** The places, tokens, orders and injuries that a rule waits on, all given at once. Nothing, if it waits on none. */
function awaitedBy(rule: TeamRule, team: Team): Setting | undefined {
  let [own, enemy]: Side[] = [{}, {}];
  for (const role of ROLES) {
    const { switches } = situationsFor(clausesFollowing(rule, team), role, []).at(-1)!;
    own = joined(own, withoutMovement(switches[sideIn(role)]));
    enemy = joined(enemy, withoutMovement(switches[sideIn(role) === 'attacker' ? 'defender' : 'attacker']));
  }
  return Object.keys({ ...own, ...enemy }).length ? { own, enemy } : undefined;
}

export class RuleGains {
  private readonly points = new Map<Operative, Map<string, Points[]>>();
  private readonly awaited = new Map<string, Setting | undefined>();

  constructor(
    private readonly team: Team,
    private readonly scorer: Scorer,
    private readonly mix: Mix,
    private readonly teamSize: number,
  ) {}

  /** Against each opponent, with some rules on. Picking a ploy or equipment would take its places as met, so they are unticked. */
  pointsWith(operative: Operative, rules: TeamRule[], given: Setting = { own: {} }): Points[] {
    const picks = Object.fromEntries(rules.map(({ id }) => [id, true]));
    const switches = Object.fromEntries(Object.keys(placesMet(rules)).map((place) => [place, false]));
    const setting = { ...given, own: rules.length ? joined(given.own, { picks, switches }) : given.own };
    const known = this.points.get(operative) ?? this.points.set(operative, new Map()).get(operative)!;
    const key = JSON.stringify(setting);
    if (!known.has(key)) known.set(key, this.scorer.pointsOf(operative, setting));
    return known.get(key)!;
  }

  awaitedBy(rule: TeamRule): Setting | undefined {
    if (!this.awaited.has(rule.id)) this.awaited.set(rule.id, awaitedBy(rule, this.team));
    return this.awaited.get(rule.id);
  }

  /** A barricade or a marker serves one operative at a time. */
  private howOften({ kind }: TeamRule, { own }: Setting): number {
    return Math.min(this.mix.conditions / 100, kind === 'equipment' && own.switches ? 1 / this.teamSize : 1);
  }

  /** Against each opponent, if the rule's uses had no limit, beside the rules `held`. */
  gainOf(operative: Operative, held: TeamRule[], rule: TeamRule): Points[] {
    const gainIn = (setting?: Setting): Points[] =>
      added([
        [this.pointsWith(operative, [...held, rule], setting), 1],
        [this.pointsWith(operative, held, setting), -1],
      ]);
    if (!this.scorer.holderOf(operative).who.teamRules!.some(({ id }) => id === rule.id))
      return added([[this.pointsWith(operative, []), 0]]);
    const awaited = this.awaitedBy(rule);
    const often = awaited ? this.howOften(rule, awaited) : 0;
    const [plain, given] = [gainIn(), often ? gainIn(awaited) : undefined];
    // Nobody has to stand in smoke that spoils their own shot.
    if (!given || scoreOf(given) < scoreOf(plain)) return plain;
    return added([
      [plain, 1 - often],
      [given, often],
    ]);
  }
}
