#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { InputError, messageOf } from '@shared/base/errors';
import { harmless } from '@shared/tables/writers/text';
import { version } from '../../package.json';
import { watchParent } from '../../scripts/parent.mjs';
import {
  attackOptions,
  databaseOption,
  dataOption,
  outOption,
  outputOptions,
  repeated,
  runOptions,
  sideOptions,
  wholeNumber,
} from './options';
import { restartForDatabase } from './runtime';

/** Loads a command only when it is chosen, so that each starts as fast as it can. */
function lazy<A extends unknown[]>(
  load: () => Promise<{ default(...args: A): Promise<void> }>,
): (...args: A) => Promise<void> {
  return async (...args) => (await load()).default(...args);
}

const program = new Command('critmap')
  .description('Exact, best-play dice odds for Kill Team and Warhammer 40,000. With no command, opens the app.')
  .version(version)
  .exitOverride()
  .enablePositionalOptions()
  .helpCommand(true)
  .allowExcessArguments(false)
  .addOption(databaseOption('open the app on this database'))
  .hook('preSubcommand', (root, command) => {
    if (root.opts().db) throw new InputError(`--db goes after the command: critmap ${command.name()} ... --db FILE`);
  })
  .hook('preAction', async (root, command) => {
    const { out, db, data = [] } = command.opts();
    // Every argument is a file or a folder to read, but for a study's name.
    if (out)
      await (
        await import('./check-out')
      ).checkOut(out, command.name() === 'study' ? [] : [...command.args, ...data], db);
    if (command !== root && db) await restartForDatabase();
  });

program
  .command('eval')
  .description('give the odds of each scenario, as one JSON result a line')
  .argument('<file>', 'one JSON scenario or JSON Lines; - for stdin')
  .action(lazy(() => import('./commands/eval')));

outputOptions(program.command('plan'))
  .description('find the best order, targets and command points for several Kill Team attacks')
  .argument('<file>', 'one JSON plan or JSON Lines; - for stdin')
  .action(lazy(() => import('./commands/plan')));

outputOptions(runOptions(program.command('sweep')))
  .description('run a sweep')
  .argument('<file>', 'a sweep as JSON; - for stdin')
  .action(lazy(() => import('./commands/sweep')));

outputOptions(runOptions(program.command('study')))
  .description('run a ready-made study, or list them')
  .argument('[name]', 'such as cover')
  .action(lazy(() => import('./commands/study')));

outputOptions(program.command('roster'))
  .description('print what was read from rosters, lists, catalogues or spreadsheets')
  .argument('<file...>', 'files, or folders of them')
  .addOption(dataOption())
  .action(lazy(() => import('./commands/roster')));

outputOptions(program.command('rules'))
  .description("list each team's rules, and whether Critmap models them")
  .argument('<file...>', 'catalogues, rosters or KTDash files, or folders of them')
  .action(lazy(() => import('./commands/rules')));

outputOptions(program.command('changes'))
  .description('compare two imports: stats, wording and the figures that moved most')
  .argument('<old>', 'the earlier file or folder')
  .argument('<new>', 'the later file or folder')
  .addOption(dataOption())
  .option('--each-target', 'a row for every target and gun, not just the one where a figure moved most')
  .action(lazy(() => import('./commands/changes')));

const matrix = outputOptions(runOptions(program.command('matrix')))
  .description('set every operative of A against every one of B')
  .argument('<a>', 'the attackers: a file or a folder')
  .argument('<b>', 'the defenders: a file or a folder')
  .addOption(dataOption())
  .option('--action <action>', 'shoot or fight', 'shoot')
  .addOption(
    new Option('--per <what>', "one attack (the default), or each operative's best whole activation").choices([
      'action',
      'activation',
    ]),
  )
  .option('--cover', 'the defenders are in cover')
  .option('--obscured', 'the defenders are obscured')
  .addOption(new Option('--objective <name>', 'what best play aims for').choices(['damage', 'kill']))
  .option('--distance <inches>', 'how far apart they are; weapons that cannot reach are left out', wholeNumber(0, 99))
  .option('--vantage <n>', 'the Accurate that the attackers get from height', wholeNumber(0, 2))
  .option('--no-limited', 'leave out Limited weapons')
  .option('--legal-teams', 'each faction fields a typical legal team, in place of every operative')
  .option('--bare', 'datacards only, without team rules or 40k abilities')
  .addOption(
    new Option('--reading <name>', 'in 40k, the keyword summaries (the default) or the core book').choices([
      'summary',
      'core',
    ]),
  )
  .action(lazy(() => import('./commands/matrix')));
sideOptions(matrix, '--', 'A');
sideOptions(matrix, '--enemy-', 'B');

outputOptions(program.command('sheet'))
  .description('make the game sheet for two kill teams; --format is table, markdown, html or source')
  .argument('<a>', 'my team: a catalogue or a roster')
  .argument('<b>', 'their team')
  .option('--cover', 'targets of shooting are in cover')
  .addOption(
    new Option('--measure <name>', 'what declining cover is judged by').choices(['kill', 'damage']).default('kill'),
  )
  .option('--whole', 'leave nothing out to fit one page')
  .action(lazy(() => import('./commands/sheet')));

outputOptions(program.command('bring'))
  .description('find the legal operatives, loadouts, equipment and choices with the best dice against some opponents')
  .argument('<a>', 'your team: a catalogue, or a folder with --team')
  .argument('<b...>', 'the opponents: files or folders')
  .option('--team <name>', 'which team in A is yours')
  .option('--against <name>', 'an opponent among those in B; repeatable', repeated)
  .option('--lock <name>', 'an operative, equipment or choice that must be taken; repeatable', repeated)
  .option('--without <name>', 'one that must not be; repeatable', repeated)
  .option('--mix <file>', 'the situations and weights of the score, as JSON')
  .action(lazy(() => import('./commands/bring')));

attackOptions(outputOptions(program.command('targets')))
  .description('find which units of a 40k army should attack which of another')
  .argument('<a>', 'my army')
  .argument('[b]', 'their army (default: the standard targets)')
  .addOption(
    new Option('--goal <name>', 'most points destroyed, or most in units wiped out')
      .choices(['points', 'wipes'])
      .default('points'),
  )
  .option('--without <unit>', 'a unit of A to leave out; repeatable', repeated)
  .option('--enemy-without <unit>', 'a unit of B to leave out; repeatable', repeated)
  .action(lazy(() => import('./commands/targets')));

attackOptions(outputOptions(program.command('rank')))
  .description("rank a 40k unit's targets, or its attackers, by points destroyed for each point spent")
  .argument('<a>', 'the army or catalogues that hold the unit')
  .argument('[b...]', 'the armies or catalogues to rank (default: the standard targets)')
  .requiredOption('--unit <name>', 'the unit or datasheet')
  .option('--from <name>', 'its army or faction, when several in A have it')
  .option('--reverse', 'rank what best kills it')
  .option('--faction <name>', 'rank only this faction of B')
  .option('--legends', 'include Legends datasheets')
  .option('--top <n>', 'give only the best so many', wholeNumber(1, 100_000))
  .action(lazy(() => import('./commands/rank')));

outputOptions(program.command('note'), 'markdown')
  .description("render a note's source, working out every live block")
  .argument('<file>', 'a .critmap.md file; - for stdin')
  .action(lazy(() => import('./commands/note')));

program
  .command('review')
  .description('write a review of a Kill Team, as a note')
  .argument('<team>', 'its catalogue, roster or spreadsheet')
  .argument('[others...]', 'the teams to rank it against: files, or folders of them')
  .option('--targets <file>', 'a roster to use in place of the standard targets')
  .option('--format <format>', 'markdown, html, or source for a note that stays live', 'markdown')
  .addOption(outOption())
  .action(lazy(() => import('./commands/review')));

// Set last, so that the commands do not inherit it: a stray word here is a mistyped command.
program.allowExcessArguments().action(async (options) => {
  const names = program.commands.map((command) => command.name()).join(', ');
  if (program.args.length) throw new InputError(`"${program.args[0]}" is not a command; allowed: ${names}`);
  await (await import('./commands/open')).default(options);
});

function exitCodeOf(error: unknown): number {
  // Commander has already printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  console.error(`critmap: ${harmless(messageOf(error))}`);
  return error instanceof InputError ? 2 : 1;
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : exitCodeOf(error)),
);

watchParent();

// `from` is given because commander would otherwise read Electron's Node as a packaged app.
program.parseAsync(process.argv, { from: 'node' }).catch((error) => (process.exitCode = exitCodeOf(error)));
