import { readRosters } from '@shared/analysis/rosters/read';
import { check, parseJson } from '@shared/base/check';
import { InputError, within } from '@shared/base/errors';
import { firstFew } from '@shared/base/words';
import { BRING_PARTS, bringAnswer, DICE_ONLY, partTitle } from '@shared/games/kill-team/bring/answer';
import { bring } from '@shared/games/kill-team/bring/bring';
import { locksNamed } from '@shared/games/kill-team/bring/lockable';
import { BRING_LIMITS, bringSchema, mixSchema } from '@shared/games/kill-team/bring/schema';
import { nameAmong } from '@shared/base/names';
import type { Team } from '@shared/games/kill-team/roster/team';
import { withPack } from '@shared/games/kill-team/teams/packs';
import { listTable } from '@shared/tables/text-answer';
import { jsonOf } from '@shared/tables/writers/data';
import { writeReport } from '../../export/write-report';
import { readSources } from '../../files/read';
import { readText } from '../input';
import type { OutputOptions } from '../options';
import { destinationOf } from '../output';
import { warn } from '../print';

interface BringOptions extends OutputOptions {
  team?: string;
  against?: string[];
  lock?: string[];
  without?: string[];
  mix?: string;
}

async function teamsIn(paths: string[]): Promise<Team[]> {
  const { rosters, warnings, failed = 0 } = await readRosters(await readSources(paths));
  warn(warnings.slice(0, failed));
  const all = rosters.filter((roster) => roster.game === 'kill-team');
  if (!all.length) throw new InputError(`${paths.join(', ')} holds no kill team`);
  return all;
}

function chosen(all: Team[], paths: string[], names: string[] | undefined, flag: string, most: number): Team[] {
  const held = all.map(({ name }) => name);
  const teams = names?.map((name) => all[held.indexOf(nameAmong(name, held, flag, 'one of these teams'))]) ?? all;
  if (teams.length > most)
    throw new InputError(
      `${paths.join(', ')} gives ${teams.length} teams (${firstFew(held, 3)}); choose ${most > 1 ? `up to ${most}` : 'one'} with ${flag}`,
    );
  return teams.map((team) => withPack(team));
}

export default async function bringCommand(a: string, b: string[], options: BringOptions): Promise<void> {
  const { format, write } = destinationOf(options);
  const mine = await teamsIn([a]);
  const [team] = chosen(mine, [a], options.team ? [options.team] : undefined, '--team', 1);
  const theirs = b.length === 1 && b[0] === a ? mine : await teamsIn(b);
  const opponents = chosen(theirs, b, options.against, '--against', BRING_LIMITS.opponents);
  const file = options.mix ? await readText(options.mix) : undefined;
  const mix = file && within(file.name, () => check(mixSchema, parseJson(file.text), 'the mix'));
  const locks = team.pack?.selection && locksNamed(team.pack, options.lock ?? [], options.without ?? []);
  const asked = check(bringSchema, { team, opponents, mix, locks }, 'the question');
  const result = bring(asked);
  const answers = BRING_PARTS.map((part) => bringAnswer(asked, result, part));
  const [{ title, sentences, caption }] = answers;
  if (format === 'json') {
    const { roster: _, ...figures } = result;
    return write([`${jsonOf({ ...figures, caption: `${DICE_ONLY} ${caption}` })}\n`]);
  }
  const tables = answers.map(({ list }, i) => ({ ...listTable(list), title: partTitle(BRING_PARTS[i]) }));
  await write(writeReport({ title, lead: sentences, tables, caption }, format));
}
