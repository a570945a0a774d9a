import { once } from 'node:events';
import { harmless } from '@shared/tables/writers/text';

/** Waits for a slow reader, so that long output is never held in memory. */
export async function print(piece: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

export function warn(messages: string[]): void {
  for (const message of messages) console.error(`warning: ${harmless(message)}`);
}
