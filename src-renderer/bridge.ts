import { TEXT_CALLS, type Bridge, type CallName, type Input, type Output, type Reply } from '@shared/api';
import { InputError } from '@shared/base/errors';
import { withFieldNames } from '@shared/analysis/field-names';

export const bridge = (window as unknown as { critmap: Bridge }).critmap;

/** A copy without Vue's proxies, which cannot cross to main. */
export function plain<T>(value: T): T {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map(plain) as T;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, plain(item)]])),
  ) as T;
}

export async function call<N extends CallName>(
  name: N,
  ...[input]: Input<N> extends undefined ? [] : [Input<N>]
): Promise<Output<N>> {
  const isText = TEXT_CALLS.includes(name);
  const sent = isText ? JSON.stringify(input) : plain(input);
  const reply = await (bridge[name] as (input: unknown) => Promise<Reply<Output<N>>>)(sent);
  if ('error' in reply) throw new InputError(withFieldNames(reply.error, isText ? JSON.parse(sent as string) : sent));
  return isText ? JSON.parse(reply.value as string) : reply.value;
}
