import { onActivated, onDeactivated, ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { messageOf } from '@shared/base/errors';
import type { Answer, Asked, Question, Topic } from '@shared/questions';
import { call, plain } from './bridge';

export interface Live<I, T> {
  /** The last result, with the input that it answers. It stays in view while the next one is worked out. */
  shown: ShallowRef<{ input: I; value: T } | undefined>;
  error: Ref<string>;
  busy: Ref<boolean>;
}

/** False while the component is kept alive behind another screen or tab. */
export function useInView(): Ref<boolean> {
  const inView = ref(true);
  onActivated(() => (inView.value = true));
  onDeactivated(() => (inView.value = false));
  return inView;
}

/**
 * Follows an input, keeping only the result of its latest value. `stale` aborts once that has moved on or the view
 * is left. Work that was cut short starts again when the view comes back.
 */
export function useLive<I, T>(
  source: () => I | undefined,
  work: (input: I, stale: AbortSignal) => Promise<T>,
): Live<I, T> {
  const live: Live<I, T> = { shown: shallowRef(), error: ref(''), busy: ref(false) };
  let answered: string | undefined;
  watch(
    [() => JSON.stringify(source()) ?? '', useInView()],
    async ([key, inView], _, onCleanup) => {
      if (!inView || key === answered) return;
      answered = undefined;
      const input = plain(source());
      const controller = new AbortController();
      onCleanup(() => controller.abort());
      live.busy.value = input !== undefined;
      let [shown, error] = [undefined as Live<I, T>['shown']['value'], ''];
      try {
        if (input !== undefined) shown = { input, value: await work(input, controller.signal) };
      } catch (thrown) {
        error = messageOf(thrown);
      }
      if (controller.signal.aborted) return;
      [live.shown.value, live.error.value, live.busy.value, answered] = [shown, error, false, key];
    },
    { immediate: true },
  );
  return live;
}

const PROGRESS_MS = 400;
let channels = 0;

/** Once `unwanted` aborts, the engine stops working on the question and this rejects. */
export async function ask<T extends Topic>(
  topic: T,
  input: Asked<T>,
  unwanted?: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Answer<T>> {
  unwanted?.throwIfAborted();
  const channel = `${topic} ${channels++}`;
  const withdraw = (): void => void call('withdraw', { channel });
  unwanted?.addEventListener('abort', withdraw);
  const report = async (): Promise<void> => onProgress?.(await call('progressOf', { channel }));
  const timer = onProgress && setInterval(report, PROGRESS_MS);
  try {
    return (await call('ask', { channel, question: { topic, input } as Question })) as Answer<T>;
  } finally {
    clearInterval(timer);
    unwanted?.removeEventListener('abort', withdraw);
  }
}

/** The engine's answer to a question, kept up to date as the user types. */
export function useAnswer<T extends Topic>(topic: T, source: () => Asked<T> | undefined): Live<Asked<T>, Answer<T>> {
  return useLive(source, (input, stale) => ask(topic, input, stale));
}
