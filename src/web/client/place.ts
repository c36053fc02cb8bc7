import { all, type Field, isField, one } from "./dom.js";
import { idOf } from "./identity.js";
import { showToast } from "./send.js";

// The reader's place: the caret, the open dialog, and how far each panel is scrolled. An update that moves or remakes
// an element loses these, so they are noted before it and put back after.

const KEYS_ARE_OFF = "The table moved on, and the field that you were typing in has gone. Press Esc to use the keys.";

/** A selector for each panel that has been scrolled. */
const scrolledPanels = new Set<string>();
let isRecorded = false;
/** An update removed the focused field. Shortcuts are off, since the user may still be typing. */
let hasLostField = false;

function selectorOf(panel: Element): string {
  if (idOf(panel)) return `#${CSS.escape(idOf(panel))}`;
  const [around, [kind]] = [panel.closest("[id]"), panel.classList];
  return `${around ? selectorOf(around) : ""} ${panel.localName}${kind ? `.${CSS.escape(kind)}` : ""}`;
}

/** The words in a panel that are to be read aloud, and the sum that led to them. */
function passageIn(panel: Element | null | undefined): string {
  return panel?.matches(".story")
    ? all(".read-aloud, .result > div", panel)
        .map((part) => part.textContent)
        .join()
    : "";
}

function keepScroll(selector: string): () => void {
  const panel = one(selector);
  const { scrollTop = 0, scrollLeft = 0 } = panel ?? {};
  const passage = passageIn(panel);
  return () => {
    const now = one(selector);
    if (passageIn(now) !== passage) {
      now?.scrollTo(0, 0);
      return;
    }
    // One that is still scrolled has been adjusted by the browser, to keep the same lines in view.
    if (now && (now !== panel || now.scrollTop === 0)) now.scrollTo(scrollLeft, scrollTop);
  };
}

/** A dialog that is moved stays open, but is no longer modal. A browser that cannot tell leaves it as it is. */
function isModal(dialog: HTMLDialogElement): boolean {
  return !CSS.supports("selector(:modal)") || dialog.matches(":modal");
}

function keepDialog(dialog: HTMLDialogElement): () => void {
  return () => {
    if (!dialog.isConnected || !dialog.open || isModal(dialog)) return;
    dialog.removeAttribute("open");
    dialog.showModal();
  };
}

/** If an update removes the note that is being typed in, it floats over the page until it loses the focus. */
function floatNote(note: Field): Field | undefined {
  const label = note.closest("label.note");
  if (!label || label.isConnected || one("dialog[open]")) return undefined;
  label.classList.add("floating");
  document.body.append(label);
  note.addEventListener("blur", function removeOnBlur() {
    // The caret stays in it while another window is in front.
    if (document.activeElement === note) return;
    note.removeEventListener("blur", removeOnBlur);
    setTimeout(() => label.remove());
  });
  return note;
}

function keepCaret(field: Field): () => void {
  const { selectionStart = null, selectionEnd = null } = field instanceof HTMLSelectElement ? {} : field;
  const isBeingSent = Boolean(field.form?.ariaBusy);
  return () => {
    if (isBeingSent) return;
    // A floating note comes last in the page, so this finds its original once that is back.
    const now = document.getElementById(field.id) ?? (field.isConnected ? field : floatNote(field));
    now?.closest("details")?.toggleAttribute("open", true);
    if (isField(now) && now !== document.activeElement) {
      now.focus({ preventScroll: true });
      if (selectionStart !== null && "setSelectionRange" in now) now.setSelectionRange(selectionStart, selectionEnd);
    }
    const isGone = !now || now !== document.activeElement || now.matches(":disabled") || !now.getClientRects().length;
    hasLostField = isGone && !field.matches("[type=checkbox], [type=radio], [type=file]");
  };
}

/** Call it before changing the page. The place is put back once the running script has made all its changes. */
export function preservePlace(): void {
  if (isRecorded) return;
  isRecorded = true;
  const field = document.activeElement;
  const isInField = isField(field) && !field.closest("dialog:not([open])");
  const restorers = [
    ...all<HTMLDialogElement>("dialog[open]").map(keepDialog),
    ...(isInField ? [keepCaret(field)] : []),
    ...[...scrolledPanels].map(keepScroll),
  ];
  void Promise.resolve().then(() => {
    isRecorded = false;
    for (const restore of restorers) restore();
  });
}

export function watchPlace(): void {
  const trackScroll = ({ target }: Event): void => {
    if (!(target instanceof Element) || isField(target)) return;
    if (target.scrollTop || target.scrollLeft) scrolledPanels.add(selectorOf(target));
    else scrolledPanels.delete(selectorOf(target));
  };
  const resume = (): void => {
    hasLostField = false;
    if (one("#toast")?.textContent === KEYS_ARE_OFF) showToast();
  };
  document.addEventListener("scroll", trackScroll, true);
  document.addEventListener("pointerdown", resume);
  document.addEventListener("keydown", ({ key }) => key === "Tab" && resume());
  document.addEventListener("shortcut", (event) => {
    if (!hasLostField) return;
    event.preventDefault();
    if (event.detail === "Escape") resume();
    else showToast(KEYS_ARE_OFF);
  });
  // With a dialog open, Esc closes it and is no shortcut.
  document.addEventListener("cancel", resume, true);
}
