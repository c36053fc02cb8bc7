declare global {
  interface DocumentEventMap {
    /** The server has accepted what this button or form sent. */
    sent: CustomEvent<Element>;
    /** This key is about to press something, unless the event is cancelled. */
    shortcut: CustomEvent<string>;
    /** Whether this TV is the one that plays the sound. */
    speaker: CustomEvent<boolean>;
  }
}

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export function one<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found | null {
  return within.querySelector<Found>(selector);
}

export function isField(node: unknown): node is Field {
  return node instanceof HTMLInputElement || node instanceof HTMLSelectElement || node instanceof HTMLTextAreaElement;
}

/** Listens on the document, so that it also works for elements that an update adds. */
export function on<Name extends keyof DocumentEventMap, Found extends Element = HTMLElement>(
  name: Name,
  selector: string,
  listener: (element: Found, event: DocumentEventMap[Name]) => void,
): void {
  document.addEventListener(name, (event) => {
    const element = event.target instanceof Element ? event.target.closest<Found>(selector) : null;
    if (element) listener(element, event);
  });
}

/** The content security policy forbids inline styles, so a script sets the scene's colour. */
export function applyAccent(): void {
  document.documentElement.style.setProperty("--accent", one("[data-accent]")?.dataset.accent || null);
}

/** A window that is out of sight draws no frames. */
const LONGEST_WAIT_FOR_A_FRAME = 50;

/** Resolves once this window has painted its next frame. */
export function afterFrameOf(view: Window): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_FOR_A_FRAME);
    view.requestAnimationFrame(() => setTimeout(resolve));
  });
}
