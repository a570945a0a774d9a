import { InvalidArgumentError, Option, type Command } from 'commander';
import { CIRCUMSTANCES } from '@shared/games/kill-team/effects/facts';

export interface OutputOptions {
  format: string;
  out?: string;
}

export interface RunOptions {
  workers?: number;
  db?: string;
}

export interface DataOptions {
  data?: string[];
}

const MAX_WORKERS = 64;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Allowed: a whole number from ${min} to ${max}.`);
  };
}

/** An empty name is usually an unset shell variable, and must not pass for no option at all. */
function parsePath(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError('Allowed: the name of a file.');
}

export function databaseOption(description: string): Option {
  return new Option('--db <file>', description).argParser(parsePath);
}

export const outOption = (): Option =>
  new Option('--out <file>', 'write to this file, not to stdout').argParser(parsePath);

export function runOptions(command: Command): Command {
  return command
    .option('--workers <n>', 'threads to compute on (default: one a core, up to 8)', wholeNumber(1, MAX_WORKERS))
    .addOption(databaseOption('store the run in this database, or resume it there'));
}

export function outputOptions(command: Command, format = 'table'): Command {
  return command
    .option(
      '--format <format>',
      'table, json, csv, markdown, discord, bbcode, html, xlsx or svg, where they make sense',
      format,
    )
    .addOption(outOption());
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** For a command that reads rosters. `libraryOf` in data.ts loads what it names. */
export const dataOption = (): Option =>
  new Option(
    '--data <path>',
    'the 40k catalogues that lists take their stats from: a folder, a zip or a file; repeatable',
  ).argParser((text, earlier?: string[]) => repeated(parsePath(text), earlier));

/** The action and situation of a question about 40k units. */
export function attackOptions(command: Command): Command {
  return command
    .addOption(new Option('--action <action>', 'how they attack').choices(['shoot', 'fight']).default('shoot'))
    .option('--cover', 'the targets are in cover')
    .option('--half-range', 'the targets are within half range')
    .option('--charged', 'the attackers charged')
    .option('--stationary', 'the attackers stayed still')
    .addOption(new Option('--reading <name>', 'which text of the rules to follow').choices(['summary', 'core']))
    .option('--no-limited', 'leave out One Shot weapons')
    .option('--bare', "leave out the units' abilities")
    .addOption(dataOption());
}

/** The team rules and facts of one side of `matrix`. */
export function sideOptions(command: Command, prefix: string, side: string): void {
  command.option(
    `${prefix}use <name>`,
    `a choice, ploy, equipment or ability to turn on for ${side}; repeatable`,
    repeated,
  );
  for (const [fact, values] of Object.entries(CIRCUMSTANCES))
    command.addOption(new Option(`${prefix}${fact} <value>`, `the ${fact} of ${side}`).choices(Object.keys(values)));
  command
    .option(`${prefix}injured`, `each of ${side} is injured`)
    .option(`${prefix}token <name[=n]>`, `tokens that each of ${side} holds; repeatable`, repeated)
    .option(`${prefix}switch <name[=off]>`, `a place or switch that a rule asks of ${side}; repeatable`, repeated);
}
