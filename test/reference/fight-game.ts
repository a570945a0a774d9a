// Strikes and blocks, one decision at a time. Each player sees every roll made before it chooses.
import { afterEdit, editsOnBlows, fits } from './damage';
import type { Profile } from './effects';
import { blocks, spend, strikes, take, timesUsed, type Hand, type Move } from './fight-moves';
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

  function land(who: number, { me, you, blow }: Move, then: (hands: Hand[]) => Value): Value {
    if (!blow) return then(seated(who, me, you));
    const [striker, target] = [players[who], players[1 - who]];
    const edits = editsOnBlows(striker.profile, target.profile);
    const crit = blow === 'crits';

    const settle = (me: Hand, you: Hand, damage: number) => {
      const full = mix(take(target.profile, you, damage).map(([p, hurt]) => [p, then(seated(who, me, hurt))]));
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
      const paid = (hand: Hand, pays: boolean) => (pays && edit.uses ? spend(hand, name) : hand);
      const next = memo((now: number) => from(stage + 1, paid(me, !edit.theirs), paid(you, edit.theirs), now));
      const used = afterEdit(edit, damage, striker.profile.damage, next);
      return edit.optional ? best([skip(), used], (edit.theirs ? target : striker).prefers) : used;
    };
    return from(0, me, you, striker.profile.damage[Number(crit)]);
  }

  const strikesOf = (who: number, hands: Hand[]) => strikes(profiles[who], hands[who], hands[1 - who]);
  const blocksOf = (who: number, hands: Hand[]) =>
    players[who].mayBlock ? blocks(profiles[who], profiles[1 - who], hands[who], hands[1 - who]) : [];

  /** The end, if anyone is down, after a strike on death. */
  function fallen(hands: Hand[]): Value | undefined {
    const who = hands.findIndex((hand) => !hand.wounds);
    if (who < 0) return undefined;
    if (!hands[1 - who].wounds || !profiles[who].moves['strike-on-death'] || !hasDice(hands[who])) return end(hands);
    const options = strikesOf(who, hands).map((move) => land(who, move, end));
    return best(options, players[who].prefers);
  }

  const play = (who: number, move: Move) => land(who, move, (hands) => (move.again ? again : pass)(who, hands));
  const pass = (who: number, hands: Hand[]) => turn(1 - who, hands);
  const again = memo(
    (who: number, hands: Hand[]): Value =>
      fallen(hands) ??
      best([...strikesOf(who, hands).map((move) => play(who, move)), pass(who, hands)], players[who].prefers),
  );
  const turn = memo((who: number, hands: Hand[]): Value => {
    const over = fallen(hands) ?? (hands.some(hasDice) ? undefined : end(hands));
    if (over) return over;
    const options = [...strikesOf(who, hands), ...blocksOf(who, hands)].map((move) => play(who, move));
    return options.length ? best(options, players[who].prefers) : pass(who, hands);
  });

  /** Early blocks, the attacker's first, and then the normal order. */
  const early = memo((who: number, hands: Hand[]): Value => {
    if (who === 2 || hands.some((hand) => !hand.wounds)) return turn(profiles[1].moves['resolve-first'] ? 1 : 0, hands);
    const then = (after: Hand[]) => early(who + 1, after);
    const moves = profiles[who].moves['early-block'] ? blocksOf(who, hands) : [];
    return best([then(hands), ...moves.map((move) => land(who, move, then))], players[who].prefers);
  });
  return (hands) => early(0, hands);
}
