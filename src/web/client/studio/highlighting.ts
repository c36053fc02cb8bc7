import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const ALOUD = /^\s*(?:-(?!>)[^>]*?(?::\s*)?)?(?<!-)>/;
const KINDS: [kind: string, pattern: RegExp][] = [
  ["heading", /^\s*=/],
  ["choice", /^\s*[+*]/],
  ["aloud", ALOUD],
  ["logic", /^\s*(~|->|<-|\{[^}]*$|\}|-(\s|$)|\/\/|#|(INCLUDE|VAR|CONST|LIST|EXTERNAL)\b|$)/],
];
const PIECES = /\\.|(\/\/.*)|(#[^\]]*)|(\{[^{}|:]*[}:]|(?:->|<-)\s*[\p{L}\p{N}_.]*(?:\([^)]*\))?)/gu;

/** In a story that marks nothing to be read aloud, all of it is. */
function hasMarks({ state }: EditorView): boolean {
  for (const line of state.doc.iterLines()) if (/^\s*>(?!>>)|^INCLUDE rules/.test(line)) return true;
  return false;
}

function inkStylesIn(view: EditorView): DecorationSet {
  const { doc } = view.state;
  const prose = hasMarks(view) ? "note" : "aloud";
  const styles: Range<Decoration>[] = [];
  for (let number = doc.lineAt(view.viewport.from).number; number <= doc.lineAt(view.viewport.to).number; number++) {
    const { text, from } = doc.line(number);
    const [kind = prose] = KINDS.find(([, pattern]) => pattern.test(text)) ?? [];
    const isAwaited = prose === "note" && !text.trim() && doc.lineAt(view.state.selection.main.head).number === number;
    if (isAwaited) styles.push(Decoration.line({ class: "ink-awaited" }).range(from));
    styles.push(Decoration.line({ class: `ink-${kind}` }).range(from));
    // Prose is set in narrower letters, and its indentation must still line up with the code's.
    const indent = text.length - text.trimStart().length;
    if (indent > 0) styles.push(Decoration.mark({ class: "ink-code" }).range(from, from + indent));
    for (const { 0: whole, 1: comment, 2: tag, 3: code, index } of text.matchAll(PIECES)) {
      const piece = (comment && "comment") || (tag && "tag") || (code && "code");
      if (piece)
        styles.push(Decoration.mark({ class: `ink-${piece}` }).range(from + index, from + index + whole.length));
    }
  }
  return Decoration.set(styles, true);
}

const YAML_STYLE = HighlightStyle.define([
  { tag: tags.propertyName, class: "ink-code" },
  { tag: tags.comment, class: "ink-comment" },
]);

/** How a file looks, in the editor or beside another version. */
export function looksOf(file: string): Extension {
  return [
    EditorView.cspNonce.of(document.body.dataset.nonce ?? ""),
    EditorView.darkTheme.of(true),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": file, spellcheck: `${/\.ink$/i.test(file)}` }),
    /\.ink$/i.test(file) ? EditorView.decorations.of(inkStylesIn) : [],
    /\.ya?ml$/i.test(file) ? [yaml(), syntaxHighlighting(YAML_STYLE)] : [],
  ];
}
