const CONTROLS = 'button, a, label, summary, input, select, textarea, tr, [role="option"], [role="img"]';
/** Boxes and switches, and buttons that are meant to be pressed again and again. */
const REPEATING = 'input, select, textarea, label, summary, [aria-pressed], [data-repeats]';

function controlOf({ target }: Event): Element {
  return (target as Element).closest(CONTROLS) ?? (target as Element);
}

const repeats = (control: Element): boolean =>
  control.matches(REPEATING) || /^\W*(Undo|Redo)\b/.test(control.ariaLabel ?? control.textContent ?? '');

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A double click, or Enter held down, acts once. Otherwise the second press would do the same thing again, or land on
 * whatever the first one put in its place.
 */
export function ignoreRepeats(): void {
  let first: Element | undefined;
  let [isElsewhere, isUnwanted] = [false, false];
  const listen = <K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K]) => void): void =>
    window.addEventListener(type, hear, true);

  listen('mousedown', (event) => {
    const control = controlOf(event);
    if (event.detail < 2) first = control;
    isElsewhere = control !== first;
    isUnwanted = isElsewhere || !repeats(control);
    // In the same place it still selects a word.
    if (isElsewhere) drop(event);
  });
  listen('click', (event) => event.detail > 1 && isUnwanted && drop(event));
  listen('dblclick', (event) => isElsewhere && drop(event));
  listen('keydown', (event) => event.repeat && event.key === 'Enter' && !repeats(controlOf(event)) && drop(event));
}
