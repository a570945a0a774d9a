import { InputError } from '@shared/base/errors';

const ADVICE = 'Restore a backup, or move the file away to start afresh.';

export const notCritmap = (file: string): Error =>
  new InputError(`${file} is not a Critmap database. It was left as it is. Choose another file.`);

export const damaged = (file: string): Error => new InputError(`${file} is damaged. It was left as it is. ${ADVICE}`);

export const readOnly = (file: string): Error =>
  new Error(`Cannot write to ${file}: the file or its folder is read-only. Allow writing, or use a copy.`);

export const tooNew = (file: string, found: number, known: number): Error =>
  new InputError(
    `${file} was written by a newer Critmap (database version ${found}; this one reads up to ${known}). ` +
      'It was left as it is. Update Critmap to open it.',
  );

/** SQLite's primary result code, such as FULL, without its extended part. */
export function sqliteCode(error: unknown): string | undefined {
  return /^SQLITE_([A-Z]+)/.exec(String((error as { code?: unknown }).code))?.[1];
}

/** What a database error means for the user. Any other error is given back as it is. */
export function explain(file: string, error: unknown): unknown {
  switch (sqliteCode(error)) {
    case 'NOTADB':
      return new InputError(`${file} is not a Critmap database, or is damaged. It was left as it is. ${ADVICE}`);
    case 'CORRUPT':
      return damaged(file);
    case 'FULL':
      return new Error(`The disk that holds ${file} is full. What was stored is safe. Free some space and try again.`);
    case 'CANTOPEN':
    case 'READONLY':
    case 'PERM':
      return readOnly(file);
    case 'IOERR':
      return new Error(`Cannot read or write ${file}: the disk is full or failing. Check it and try again.`);
    case 'BUSY':
      return new Error(`Another program is keeping ${file} locked. Close it and try again.`);
    default:
      return error;
  }
}
