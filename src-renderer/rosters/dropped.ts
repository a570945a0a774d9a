import { InputError } from '@shared/base/errors';
import { LIMITS } from '@shared/base/limits';
import { sum } from '@shared/base/lists';
import { extensionOf, megabytes, type SourceFile } from '@shared/import/source';
import { call } from '../bridge';

async function* filesIn(folder: FileSystemDirectoryEntry, extensions: string[]): AsyncGenerator<File> {
  const reader = folder.createReader();
  // A folder is listed a hundred entries at a time.
  const more = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length; entries = await more()) {
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isDirectory) yield* filesIn(entry as FileSystemDirectoryEntry, extensions);
      else if (extensions.includes(extensionOf(entry.name)))
        yield new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    }
  }
}

/** Checks every size before it reads anything. */
export async function bytesOf(files: File[]): Promise<SourceFile[]> {
  const large = files.find(({ size }) => size > LIMITS.fileBytes);
  if (large) throw new InputError(`${large.name} is too large; allowed: at most ${megabytes(LIMITS.fileBytes)} a file`);
  if (sum(files.map(({ size }) => size)) > LIMITS.unzippedBytes)
    throw new InputError(`These files are too large together; allowed: at most ${megabytes(LIMITS.unzippedBytes)}`);
  return Promise.all(files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })));
}

/** The files that were dropped, and the readable ones in any folder. It must be called during the drop event. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile()! }));
  const extensions = await call('rosterExtensions');
  const files: File[] = [];
  for (const { entry, file } of dropped) {
    if (!entry?.isDirectory) files.push(file);
    else for await (const inner of filesIn(entry as FileSystemDirectoryEntry, extensions)) files.push(inner);
  }
  return files;
}
