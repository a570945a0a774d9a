import { ref, watch, type Ref } from 'vue';

/** An input that survives a restart. `accept` throws on what no longer fits, which then starts afresh. */
export function remembered<T>(key: string, initial: T, accept: (stored: T) => unknown = () => true): Ref<T> {
  const state = ref(initial) as Ref<T>;
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? '');
    accept(stored);
    state.value = stored;
  } catch {
    // Nothing usable was stored.
  }
  watch(state, (value) => localStorage.setItem(key, JSON.stringify(value)), { deep: true });
  return state;
}

/** A screen, tab or study that survives a restart. It starts on the first, as does one that is no longer offered. */
export function rememberedChoice<T>(key: string, options: readonly T[]): Ref<T> {
  const chosen = remembered(key, options[0]);
  if (!options.includes(chosen.value)) chosen.value = options[0];
  return chosen;
}
