import { InputError, messageOf } from '@shared/base/errors';

/** Faults in the path that the user gave. */
const BAD_PATH: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'it is a folder',
  ENAMETOOLONG: 'the name is too long',
};

const REFUSED: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the folder is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EBUSY: 'another program has it open',
};

/** A system error in plain words. Any other error is given back as it is. */
export function fileFailure(verb: 'read' | 'write', path: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const message = `Cannot ${verb} ${path}: ${BAD_PATH[code] ?? REFUSED[code] ?? messageOf(error)}`;
  return verb === 'read' || code in BAD_PATH ? new InputError(message) : new Error(message, { cause: error });
}
