import { Menu, type MenuItemConstructorOptions } from 'electron';
import { SCREENS, type Events } from '@shared/api';
import type { Backups } from './backups';

export function installMenu(choose: (item: Events['menu']) => void, backups: Backups): void {
  const mac = process.platform === 'darwin';
  const item = (id: Events['menu'], label: string, key: string | number): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator: `CmdOrCtrl+${key}`,
    click: () => choose(id),
  });
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(mac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          item('import', 'Import…', 'O'),
          { type: 'separator' },
          { id: 'backUp', label: 'Back up…', click: () => void backups.backUp() },
          { id: 'restore', label: 'Restore a backup…', click: () => void backups.restore() },
          { type: 'separator' },
          { role: mac ? 'close' : 'quit' },
        ],
      },
      { role: 'editMenu' },
      { role: 'viewMenu' },
      {
        label: '&Go',
        submenu: [
          item('search', 'Search…', 'K'),
          { type: 'separator' },
          ...SCREENS.map((screen, i) => item(screen, screen, i + 1)),
        ],
      },
      { role: 'windowMenu' },
    ]),
  );
}
