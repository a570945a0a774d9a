import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const SHARED = resolve(import.meta.dirname, '../src-shared');
/** Each imports only from itself and those before it. "games/*" is one game's folder, and "." the root files. */
const LAYERS = ['base', 'dice', 'model', 'tables', 'import', 'games/*', 'games', 'analysis', 'publish', '.'];

/** @param {string} file */
function placeOf(file) {
  const parts = relative(SHARED, file).split(sep);
  const game = parts[0] === 'games' && parts.length > 2 ? parts[1] : undefined;
  const layer = game ? 'games/*' : parts.length > 1 ? parts[0] : '.';
  return { layer, game, isEngine: Boolean(game) && parts[2] === 'engine', isShared: parts[0] !== '..' };
}

/** The files that a text imports, types included. @param {string} file @param {string} text */
const importsIn = (file, text) =>
  ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!/^(\.|@shared\/)/.test(fileName)) return [];
    const stem = fileName.startsWith('.') ? join(dirname(file), fileName) : join(SHARED, relative('@shared', fileName));
    return [`${stem}.ts`, join(stem, 'index.ts')].filter(existsSync).map((target) => ({ target, pos }));
  });

/** @type {Map<string, string[]>} */
const targets = new Map();

/** @param {string} from @param {string} to @param {Set<string>} seen @returns {boolean} */
function reaches(from, to, seen = new Set()) {
  if (from === to) return true;
  if (seen.has(from)) return false;
  seen.add(from);
  if (!targets.has(from))
    targets.set(
      from,
      importsIn(from, readFileSync(from, 'utf8')).map(({ target }) => target),
    );
  return (targets.get(from) ?? []).some((next) => reaches(next, to, seen));
}

/** @param {string} file @param {string} target */
function faultIn(file, target) {
  const [own, other] = [file, target].map(placeOf);
  if (other.isEngine && own.game !== other.game) return "A game's engine/ is imported only inside that game.";
  if (!own.isShared) return undefined;
  if (own.game && other.game && own.game !== other.game) return 'One game does not import another.';
  if (LAYERS.indexOf(other.layer) > LAYERS.indexOf(own.layer)) return `${own.layer} is below ${other.layer}.`;
  return reaches(target, file) ? 'This import closes a circle.' : undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  create: (context) => ({
    Program() {
      for (const { target, pos } of importsIn(context.filename, context.sourceCode.text)) {
        const message = faultIn(context.filename, target);
        if (message) context.report({ message, loc: context.sourceCode.getLocFromIndex(pos) });
      }
    },
  }),
};
