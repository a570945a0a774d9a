// Strikes and blocks, one decision at a time. Each player sees every roll made before it chooses.
import { afterEdit, editsOnBlows, fits, inflicted, overDie, overRolls } from './damage';
import type { Profile } from './effects';
import {
  blocks,
  count,
  extraAfter,
  has,
  lose,
  paying,
  spend,
  strikes,
  take,
  timesUsed,
  use,
  type Hand,
  type Move,
} from './fight-moves';
import { best, memo, mix, type Prefers, type Value } from './values';

export interface Player {
  profile: Profile;
  mayBlock: boolean;
  relicsLeft: boolean;
  prefers: Prefers;
}

const hasDice = (hand: Hand) => hand.crits + hand.normals > 0;

/** What the game is worth from the hands it starts with. Player 0 attacks. */
export function fightGame(players: Player[], end: (hands: Hand[]) => Value): (hands: Hand[]) => Value {
  const profiles = players.map(({ profile }) => profile);
  const seated = (who: number, me: Hand, you: Hand) => (who ? [you, me] : [me, you]);

  /** The damage that one fighter's rules deal, outside the dice, on any of these triggers. */
  function inflict(who: number, triggers: string[], hands: Hand[], then: (hands: Hand[]) => Value): Value {
    const from = ([edit, ...rest], now: Hand[]): Value => {
      if (!edit) return then(now);
      const dealt = overDie(edit.dice, (rolled) =>
        from(rest, now.with(1 - who, lose(profiles[1 - who], now[1 - who], inflicted(edit, rolled)))),
      );
      return overRolls(edit, dealt, () => from(rest, now));
    };
    return from(
      profiles[who].inflicts.filter(({ on }) => triggers.includes(on)),
      hands,
    );
  }

  function land(who: number, { me, you, blow, die }: Move, after: (hands: Hand[]) => Value): Value {
    const then = (hands: Hand[], hurt = false) =>
      inflict(1 - who, [die === 'normals' && 'enemy-normal', hurt && 'hurt'], hands, after);
    if (!blow) return then(seated(who, me, you));
    const [striker, target] = [players[who], players[1 - who]];
    const edits = editsOnBlows(striker.profile, target.profile);
    const crit = blow === 'crits';

    const settle = (me: Hand, you: Hand, damage: number) => {
      const full = mix(
        take(target.profile, you, damage).map(([p, hurt]) => [
          p,
          then(seated(who, me, hurt), hurt.wounds < you.wounds || hurt.left),
        ]),
      );
      const relics = Number(target.profile.rules.saintlyRelics ?? 0);
      if (!damage || !relics || !target.relicsLeft || timesUsed(you, 'relics')) return full;
      const works = relics === 2 ? 11 / 36 : 1 / 6;
      const tried = mix([
        [works, then(seated(who, me, spend(you, 'relics')))],
        [1 - works, full],
      ]);
      return best([full, tried], target.prefers);
    };
    const from = (stage: number, me: Hand, you: Hand, damage: number): Value => {
      if (stage === edits.length) return settle(me, you, damage);
      const edit = edits[stage];
      const name = `${edit.theirs ? 'guard' : 'bonus'} ${stage}`;
      const skip = () => from(stage + 1, me, you, damage);
      if (!fits(edit, crit, damage) || timesUsed(edit.theirs ? you : me, name) === edit.uses) return skip();
      const paid = (hand: Hand, pays: boolean) =>
        pays ? count(edit.uses ? spend(hand, name) : hand, edit.limit) : hand;
      const next = memo((now: number) => from(stage + 1, paid(me, !edit.theirs), paid(you, edit.theirs), now));
      const used = afterEdit(edit, damage, striker.profile.damage, next, edit.retry ? skip : undefined);
      return edit.optional ? best([skip(), used], (edit.theirs ? target : striker).prefers) : used;
    };
    return from(0, me, you, striker.profile.damage[Number(crit)]);
  }

  const strikesOf = (who: number, hands: Hand[]) => strikes(profiles[who], hands[who], hands[1 - who]);
  const blocksOf = (who: number, hands: Hand[]) =>
    players[who].mayBlock ? blocks(profiles[who], profiles[1 - who], hands[who], hands[1 - who]) : [];

  const may = (who: number, hands: Hand[], move: string) => has(profiles[who], hands[who], move);
  const using = (who: number, hands: Hand[], move: string) => hands.with(who, use(profiles[who], hands[who], move));

  /** The end, if a rule has ended the fight, or if anyone is down, after a strike on death. */
  function fallen(hands: Hand[]): Value | undefined {
    if (hands.some((hand) => hand.left)) return end(hands);
    const who = hands.findIndex((hand) => !hand.wounds);
    if (who < 0) return undefined;
    const die = (now: Hand[]) =>
      now[1 - who].wounds && !now[1 - who].left ? inflict(who, ['death'], now, end) : end(now);
    if (!hands[1 - who].wounds || !may(who, hands, 'strike-on-death') || !hasDice(hands[who])) return die(hands);
    const options = strikesOf(who, using(who, hands, 'strike-on-death')).map((move) => land(who, move, die));
    return best(options, players[who].prefers);
  }

  const lastWord = (who: number, hands: Hand[]): Value =>
    fallen(hands) ?? (who === 2 ? end(hands) : inflict(who, ['end'], hands, (after) => lastWord(who + 1, after)));

  /** The values of a move with each thing that its owner can say will follow it, before any roll for its damage. */
  function plays(who: number, me: Hand, move: Move): Value[] {
    const own = profiles[who];
    const bringing = (name?: string) =>
      land(who, name ? paying(own, me, move, name) : move, (hands) => follow(who, hands, name));
    const extra = extraAfter(own, me, move);
    const options = [bringing(extra)];
    if (move.strike && !extra && has(own, me, 'normal-after-strike')) options.push(bringing('normal-after-strike'));
    if (move.strike && move.die === 'crits' && has(own, me, 'leave-after-crit')) {
      const leaving = { ...move, me: use(own, move.me, 'leave-after-crit') };
      options.push(land(who, leaving, (hands) => fallen(hands) ?? end(hands)));
    }
    return options;
  }
  const pass = (who: number, hands: Hand[]) => turn(1 - who, hands);

  /** The values of resolving any success. */
  function resolutions(who: number, hands: Hand[]): Value[] {
    const options = [...strikesOf(who, hands), ...blocksOf(who, hands)].flatMap((move) => plays(who, hands[who], move));
    if (players[who].mayBlock && hands[who].crits && may(who, hands, 'leave-with-crit'))
      options.push(end(using(who, hands, 'leave-with-crit')));
    return options;
  }

  /** An extra move that is declined is lost, but does not count against a limit over rounds. */
  const follow = memo((who: number, hands: Hand[], extra?: string): Value => {
    const over = fallen(hands) ?? (extra ? undefined : pass(who, hands));
    if (over) return over;
    const { limits } = profiles[who].moves[extra];
    const used = hands.with(who, limits.reduce(count, hands[who]));
    const [me, you] = [used[who], used[1 - who]];
    const dice = extra === 'normal-after-strike' && me.normals ? ['normals'] : undefined;
    const made =
      extra === 'resolve-after-die'
        ? resolutions(who, used)
        : strikes(profiles[who], me, you, dice).flatMap((move) => plays(who, me, move));
    const declined = pass(who, hands);
    return best(limits.length ? [declined, ...made] : [...made, declined], players[who].prefers);
  });

  const turn = memo((who: number, hands: Hand[]): Value => {
    const over = fallen(hands) ?? (hands.some(hasDice) ? undefined : lastWord(0, hands));
    if (over) return over;
    const options = resolutions(who, hands);
    return options.length ? best(options, players[who].prefers) : pass(who, hands);
  });

  /** Early dice, the attacker's first, and then the normal order. */
  const early = memo((who: number, hands: Hand[]): Value => {
    if (who === 2 || hands.some((hand) => hand.left || !hand.wounds))
      return turn(may(1, hands, 'resolve-first') ? 1 : 0, hands);
    const then = (after: Hand[]) => early(who + 1, after);
    const moves = may(who, hands, 'early-block') ? blocksOf(who, using(who, hands, 'early-block')) : [];
    if (may(who, hands, 'early-last-die')) {
      const used = using(who, hands, 'early-last-die');
      for (const move of [...strikesOf(who, used), ...blocksOf(who, used)])
        moves.push({ ...move, me: { ...move.me, crits: 0, normals: 0 } });
    }
    return best([then(hands), ...moves.map((move) => land(who, move, then))], players[who].prefers);
  });
  return (hands) => early(0, hands);
}
