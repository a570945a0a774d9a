import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import { InputError } from '@shared/base/errors';
import { isCompact, type Note } from '@shared/publish/notes/note';
import type { Export } from '@shared/publish/export';
import { built } from '../files/paths';
import { writeWhole } from '../files/write';
import { readAllCells, type Store } from '../store/store';
import { Pool } from '../threads/pool';
import type { ExportTasks } from './export-worker';
import { printed } from './pdf';

async function writePdf(pool: Pool<ExportTasks>, note: Note, path: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'critmap-'));
  const printer = new BrowserWindow({ show: false, webPreferences: { javascript: false, sandbox: true } });
  try {
    await pool.call('writeNote', note, 'html', join(folder, 'note.html'));
    await printer.loadFile(join(folder, 'note.html'));
    await writeWhole(path, [await printed(printer.webContents, isCompact(note.text))]);
  } finally {
    printer.destroy();
    await rm(folder, { recursive: true, force: true });
  }
}

/** Writes on a thread of its own, so that a long export holds nothing else up. */
export async function saveExport(request: Export, path: string, store: Store): Promise<void> {
  if (request.kind === 'png') return writeWhole(path, [request.bytes]);
  const pool = new Pool<ExportTasks>(built('main/export-worker.js'));
  try {
    if (request.kind === 'block') return await pool.call('writeBlock', request.block, request.format, path);
    if (request.kind === 'note')
      return await (request.format === 'pdf'
        ? writePdf(pool, request.note, path)
        : pool.call('writeNote', request.note, request.format, path));
    const { run, job } = await store.call('getRun', request.id);
    if (run.status !== 'done') throw new InputError('Only a finished run can be exported whole. Resume it first.');
    await pool.call('checkRunFits', job, request.format);
    await pool.call('writeRun', job, run, await readAllCells(store, run), request.format, path);
  } finally {
    await pool.destroy();
  }
}
