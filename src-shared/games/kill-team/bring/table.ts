// The points of everything that a team could bring. A team's score is a sum from this table.
import { InputError } from '../../../base/errors';
import { groupBy, maxBy, sum } from '../../../base/lists';
import { NOISE } from '../../../tables/numbers';
import type { Operative, Team } from '../roster/team';
import { fielded } from '../selection/fielded';
import { pieceOf } from '../selection/limits';
import { loadoutOf, loadoutsOf, nameInPack, withLoadout } from '../selection/loadouts';
import { MOST_EQUIPMENT } from '../selection/schema';
import { withPack } from '../teams/packs';
import type { Entry, Pack, TeamRule } from '../teams/schema';
import { lockableIn } from './lockable';
import { added, scoreOf, type Points } from './points';
import { RuleGains } from './rule-gains';
import type { Bring, Mix } from './schema';
import { Scorer } from './scorer';

export const EQUIPMENT = 'Equipment';

/** An operative with one loadout, and with the choices that it makes for itself. */
export interface Candidate {
  name: string;
  loadout: string[];
  operative: Operative;
  choices: OwnChoice[];
  /** Against each opponent. */
  points: Points[];
}

export interface OwnChoice {
  rule: TeamRule;
  gain: number;
  /** The best that it passed over, if any adds points. */
  next?: { name: string; gain: number };
}

/** A piece of equipment, or a choice that the whole team makes. */
export interface Option {
  name: string;
  /** `EQUIPMENT`, or the choice's group. */
  group: string;
  entries: Entry[];
  /** What it adds to each candidate, against each opponent. */
  gains: Points[][];
}

const isModelled = ({ status }: TeamRule): boolean => status === 'modelled';

/** The share of the activations of those who gain by a rule that its uses stretch to. */
function shareOf({ limit }: TeamRule, users: number, { activations }: Mix): number {
  if (!limit || limit.per === 'activation') return 1;
  return Math.min(1, limit.uses / Math.max(1, users) / (limit.per === 'battle' ? activations : 1));
}

/** The roster without the picks that are now being made. */
function withoutPicks({ picks: _, ...team }: Team): Team {
  return { ...team, operatives: team.operatives.map(({ picks: __, ...operative }) => operative) };
}

export class PointsTable {
  readonly team: Team;
  readonly pack: Pack;
  readonly opponents: Team[];
  readonly gains: RuleGains;
  readonly candidates: Candidate[];
  readonly options: Option[];
  /** How many options of each group may be taken. */
  readonly takes: Record<string, number>;
  private readonly scorer: Scorer;
  private readonly mix: Mix;
  private readonly without: string[];
  /** The team that scores 100. */
  private readonly typical: Operative[];

  constructor({ team, opponents, mix, locks }: Bring) {
    this.team = withoutPicks(team.pack ? team : withPack(team));
    this.pack = this.team.pack!;
    if (!this.pack?.selection)
      throw new InputError(
        `Critmap does not know how ${team.name} are picked. Choose a team from the game's catalogues, or give this roster its team under Team rules.`,
      );
    [this.mix, this.without] = [mix, locks.without ?? []];
    this.opponents = opponents.map((opponent) => fielded(opponent.pack ? opponent : withPack(opponent)));
    const armed = this.everyLoadout();
    this.typical = fielded(this.team).operatives;
    this.scorer = new Scorer(this.team, this.typical, this.opponents, mix);
    this.gains = new RuleGains(this.team, this.scorer, mix, sum(this.typical.map(({ count }) => count)));
    this.candidates = armed.flatMap((each) => this.withOwnChoices(each));

    const groups = Object.entries(this.pack.selection.choices ?? {}).filter(
      ([group]) => this.pack.groups![group].per === 'team',
    );
    this.takes = {
      [EQUIPMENT]: MOST_EQUIPMENT,
      ...Object.fromEntries(groups.map(([group, { take }]) => [group, take])),
    };
    const equipment = this.pack.entries.filter(({ kind }) => kind === 'equipment');
    this.options = [
      ...[...groupBy(equipment, pieceOf)].map(([name, entries]) => this.optionOf(name, EQUIPMENT, entries)),
      ...this.pack.entries
        .filter(({ kind, group }) => kind === 'choice' && groups.some(([name]) => name === group))
        .map((entry) => this.optionOf(entry.name, entry.group!, [entry])),
    ];
  }

  /** A list holds only some datacards and weapons, and then only those are tried. */
  private everyLoadout(): Pick<Candidate, 'name' | 'loadout' | 'operative'>[] {
    const { team, pack } = this;
    return lockableIn(pack).operatives.flatMap((name) => {
      const datacards = team.operatives.filter((operative) => nameInPack(pack, operative) === name);
      return loadoutsOf(pack, name).flatMap((loadout) => {
        const operative = datacards
          .map((datacard) => withLoadout(pack, datacard, loadout))
          .find((each) => loadoutOf(pack, each) === loadout || !loadout.length);
        return operative ? [{ name, loadout, operative }] : [];
      });
    });
  }

  /** Its own limited abilities count at their share. Where no two may choose alike, each choice is a candidate. */
  private withOwnChoices(armed: Pick<Candidate, 'name' | 'loadout' | 'operative'>): Candidate[] {
    const { operative, name } = armed;
    const rules = (this.scorer.holderOf(operative).who.teamRules ?? []).filter(isModelled);
    const gainOf = (rule: TeamRule, users: number): Points[] =>
      added([[this.gains.gainOf(operative, [], rule), shareOf(rule, users, this.mix)]]);
    const givers = ({ id }: TeamRule): Entry['of'] => this.pack.entries.find((entry) => entry.id === id)?.of;
    const isOwn = (rule: TeamRule): boolean => Boolean(givers(rule)?.includes(name));
    const abilities = rules.filter(
      (rule) =>
        rule.limit &&
        rule.limit.per !== 'activation' &&
        rule.kind === 'ability' &&
        !rule.cp &&
        !rule.group &&
        !rule.shared &&
        isOwn(rule),
    );
    const base = added(
      [this.gains.pointsWith(operative, []), ...abilities.map((rule) => gainOf(rule, 1))].map((points) => [points, 1]),
    );

    let ways: { choices: OwnChoice[]; points: Points[] }[] = [{ choices: [], points: base }];
    for (const [group, { take, distinct }] of Object.entries(this.pack.selection!.choices ?? {})) {
      if (this.pack.groups![group].per === 'team') continue;
      const ranked = rules
        .filter(
          (rule) => rule.group === group && !this.without.includes(rule.name) && (givers(rule)?.includes(name) ?? true),
        )
        .map((rule) => {
          const points = gainOf(rule, isOwn(rule) ? 1 : this.usersOf(rule));
          return { rule, points, gain: scoreOf(points) };
        })
        .filter(({ gain }) => gain > NOISE)
        .sort((a, b) => b.gain - a.gain);
      const sets = distinct ? [[], ...ranked.map((one) => [one])] : [ranked.slice(0, take)];
      ways = ways.flatMap(({ choices, points }) =>
        sets.map((set) => {
          const passed = ranked.slice(ranked.indexOf(set.at(-1)!) + 1)[0];
          const next = passed && { name: passed.rule.name, gain: passed.gain };
          return {
            choices: [...choices, ...set.map(({ rule, gain }) => ({ rule, gain, next }))],
            points: added([points, ...set.map((each) => each.points)].map((each) => [each, 1])),
          };
        }),
      );
    }
    return ways.map((way) => ({ ...armed, ...way }));
  }

  /** How many of the typical team would share a limited rule's uses. */
  private usersOf(rule: TeamRule): number {
    if (!rule.limit || rule.limit.per === 'activation') return 1;
    return sum(this.typical.map((each) => (scoreOf(this.gains.gainOf(each, [], rule)) > NOISE ? each.count : 0)));
  }

  /** Where a piece has several uses to choose from, each operative takes its best. */
  private optionOf(name: string, group: string, entries: Entry[]): Option {
    const tried = this.without.includes(name) ? [] : entries.filter(isModelled);
    const shares = tried.map((entry) => shareOf(entry, this.usersOf(entry), this.mix));
    const gains = this.candidates.map(({ operative, choices, points }) => {
      const held = choices.map(({ rule }) => rule);
      const each = tried.map((entry, i) => added([[this.gains.gainOf(operative, held, entry), shares[i]]]));
      return maxBy(each, scoreOf) ?? added([[points, 0]]);
    });
    return { name, group, entries, gains };
  }
}
