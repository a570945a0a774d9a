import type { Export } from '@shared/publish/export';
import { call } from '../bridge';
import { useApp } from '../shared-stores/app';

/** Asks where, saves, and says so. False when the user thinks better of it. */
export async function saveExport(name: string, request: Export): Promise<boolean> {
  const path = await call('saveExport', { name, request });
  if (path) useApp().tell(`Saved ${path}`);
  return path !== null;
}
