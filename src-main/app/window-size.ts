import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { messageOf } from '@shared/base/errors';

const sizeSchema = z.object({ width: z.int().positive(), height: z.int().positive(), maximized: z.boolean() });

// Not in the database, because the window opens before the database does.
const sizeFile = (): string => join(app.getPath('userData'), 'window.json');

export function lastSize(): z.output<typeof sizeSchema> {
  try {
    return sizeSchema.parse(JSON.parse(readFileSync(sizeFile(), 'utf8')));
  } catch {
    return { width: 1440, height: 900, maximized: false };
  }
}

export function rememberSize(window: BrowserWindow): void {
  window.on('close', () => {
    const { width, height } = window.getNormalBounds();
    try {
      writeFileSync(sizeFile(), JSON.stringify({ width, height, maximized: window.isMaximized() }));
    } catch (error) {
      // A full disk must not keep the window from closing.
      console.error(`The window's size was not saved: ${messageOf(error)}`);
    }
  });
}
