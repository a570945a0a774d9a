import type { Dimension } from '../../model/dimension';
import { fieldsOf } from '../../games/fields';
import { showValue } from '../../model/values';
import type { Sweep } from './sweep';
import { capital } from '../../base/words';

function showWhole(value: unknown): string {
  if (Array.isArray(value) && value.every((item) => typeof item === 'number')) return value.join('/');
  if (typeof value !== 'object' || value === null) return String(value);
  return 'name' in value ? String(value.name) : JSON.stringify(value);
}

export function dimensionsOf({ base, axes }: Pick<Sweep, 'base' | 'axes'>): Dimension[] {
  const fields = fieldsOf(base);
  return axes.map(({ path, values, title, labels }) => {
    const field = fields.find((candidate) => candidate.path === path);
    const words = path.replace(/\.(\d+)/g, (_, n) => ` ${Number(n) + 1}`).replaceAll('.', ' ');
    return {
      path,
      title: title ?? field?.title ?? capital(words),
      labels: labels ?? values.map((value) => (field ? showValue(field.spec, value) : showWhole(value))),
    };
  });
}
