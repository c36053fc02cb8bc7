/** How much of the text before the caret is enough to find its place again. */
const CONTEXT_LENGTH = 40;

/** Where a place in the old text is in the new. Text that is added right at the place goes after it. */
function positionAfterEdit(place: number, old: string, text: string): number {
  if (text.startsWith(old.slice(0, place))) return place;
  if (text.endsWith(old.slice(place))) return text.length - (old.length - place);
  for (let length = Math.min(CONTEXT_LENGTH, place); length > 0; length--) {
    const found = text.indexOf(old.slice(place - length, place));
    if (found >= 0) return found + length;
  }
  return place;
}

/** Changes a field's text, and leaves the caret between the same words. */
export function replaceText(field: HTMLTextAreaElement, text: string): void {
  const { value: old, selectionStart, selectionEnd, scrollTop } = field;
  field.value = text;
  if (old === text || field !== document.activeElement) return;
  field.setSelectionRange(positionAfterEdit(selectionStart, old, text), positionAfterEdit(selectionEnd, old, text));
  field.scrollTop = scrollTop;
}
