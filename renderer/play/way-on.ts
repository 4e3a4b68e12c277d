import type { Component } from 'vue';

/** A button. Its words are in the current language. */
export interface NextStep {
  readonly label: string;
  readonly detail?: string;
  readonly icon: Component;
  go(): unknown;
}

/** Where a result leads. */
export interface WayOn {
  /** The most interesting next thing. Without one, that is to play again. */
  readonly next?: NextStep;
  /** What playing again is for. */
  readonly stake?: string;
}
