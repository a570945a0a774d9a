import type { Component } from 'vue';

/** A search result that has no screen of its own, and opens in a dialog over the one in view. */
export interface Shown {
  dialog: Component;
  props: object;
}

/** With nothing, the dialog closes. */
export type Show = (shown?: Shown) => void;
