import { defineStore } from 'pinia';
import { computed, ref, shallowReactive, shallowRef } from 'vue';
import { SCREENS } from '@shared/api';
import { messageOf } from '@shared/base/errors';
import { DARK, LIGHT } from '@shared/tables/draw/palette';
import { remembered, rememberedChoice } from '../remembered';

interface Notice {
  text: string;
  failed?: boolean;
}

interface Confirmation {
  question: string;
  verb: string;
  settle(agreed: boolean): void;
}

/** What belongs to the window as a whole. */
export const useApp = defineStore('app', () => {
  const screen = rememberedChoice('screen', SCREENS);
  const launched = remembered('launched', false);
  const isFirstLaunch = !launched.value;
  launched.value = true;

  /** The ids of the open dialogs, the topmost last. */
  const dialogs = shallowReactive<string[]>([]);
  const notice = shallowRef<Notice>();
  const confirmation = shallowRef<Confirmation>();

  const scheme = matchMedia('(prefers-color-scheme: dark)');
  const dark = ref(scheme.matches);
  scheme.addEventListener('change', () => (dark.value = scheme.matches));
  const palette = computed(() => (dark.value ? DARK : LIGHT));

  function tell(text: string): void {
    const shown = (notice.value = { text });
    setTimeout(() => notice.value === shown && (notice.value = undefined), 4000);
  }

  /** Stays until it is dismissed. */
  function fail(error: unknown): void {
    notice.value = { text: messageOf(error), failed: true };
  }

  async function confirm(question: string, verb: string): Promise<boolean> {
    const agreed = await new Promise<boolean>((settle) => (confirmation.value = { question, verb, settle }));
    confirmation.value = undefined;
    return agreed;
  }

  /** With `html`, it pastes into a document as rich text. */
  async function copy(text: string, html?: string): Promise<void> {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text, ...(html && { 'text/html': html }) })]);
    tell('Copied.');
  }

  return { copy, screen, isFirstLaunch, dialogs, notice, confirmation, palette, tell, fail, confirm };
});
