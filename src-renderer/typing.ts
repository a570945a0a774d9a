/** A box that is being typed in commits as it loses focus, which must come before what it edits is changed under it. */
export function commitTyping(): void {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement) box.blur();
}

/** Whether a text box has the focus, and so the keys. */
export const isTyping = (): boolean =>
  Boolean(document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio])'));
