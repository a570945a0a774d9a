import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { messageOf } from '@shared/errors';
import type { Answer, Asked, Question, Topic } from '@shared/questions';
import { call, plain } from './bridge';

export interface Live<I, T> {
  /** The last result, with the input that it answers. It stays in view while the next one is worked out. */
  shown: ShallowRef<{ input: I; value: T } | undefined>;
  error: Ref<string>;
  busy: Ref<boolean>;
}

/** Follows an input, keeping only the result of its latest value. `stale` aborts once that has moved on. */
export function useLive<I, T>(
  source: () => I | undefined,
  work: (input: I, stale: AbortSignal) => Promise<T>,
): Live<I, T> {
  const live: Live<I, T> = { shown: shallowRef(), error: ref(''), busy: ref(false) };
  watch(
    () => JSON.stringify(source()),
    async (_, __, onCleanup) => {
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
      if (!controller.signal.aborted) [live.shown.value, live.error.value, live.busy.value] = [shown, error, false];
    },
    { immediate: true },
  );
  return live;
}

let channels = 0;

export function ask<T extends Topic>(topic: T, input: Asked<T>, channel = `once ${channels++}`): Promise<Answer<T>> {
  return call('ask', { channel, question: { topic, input } as Question }) as Promise<Answer<T>>;
}

/** The engine's answer to a question, kept up to date as the user types. */
export function useAnswer<T extends Topic>(topic: T, source: () => Asked<T> | undefined): Live<Asked<T>, Answer<T>> {
  const channel = `${topic} ${channels++}`;
  return useLive(source, (input) => ask(topic, input, channel));
}
