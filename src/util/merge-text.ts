import { diffIndices } from "node-diff3";

/** Replaces the characters of the original from `start` up to `end`. */
interface Change {
  start: number;
  end: number;
  added: string;
  isMine: boolean;
}

/** Each word has the space before it, since a comparison is slow when many pieces are alike. */
function wordsOf(text: string): string[] {
  return text.match(/\s*\S+|\s+/g) ?? [];
}

/** Compares word by word. Where letters were only added or only removed, the change is just those letters. */
function changesBetween(original: string, edited: string, isMine: boolean): Change[] {
  const words = wordsOf(original);
  const offsets = [0];
  for (const [place, word] of words.entries()) offsets.push((offsets[place] ?? 0) + word.length);
  return diffIndices(words, wordsOf(edited)).map(({ buffer1: [place], buffer1Content, buffer2Content }) => {
    const [old, replacement] = [[...buffer1Content.join("")], [...buffer2Content.join("")]];
    const most = Math.min(old.length, replacement.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === replacement[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === replacement.at(-1 - tail)) tail++;
    if (head + tail < most) [head, tail] = [0, 0];
    const offsetAfter = (count: number): number => (offsets[place] ?? 0) + old.slice(0, count).join("").length;
    return {
      start: offsetAfter(head),
      end: offsetAfter(old.length - tail),
      added: replacement.slice(head, replacement.length - tail).join(""),
      isMine,
    };
  });
}

function startsWithWords(longer: string, start: string): boolean {
  return longer.startsWith(start) && !/^\S/.test(longer.slice(start.length));
}

/** Two texts that were typed at one place, after `before`. */
function joinInsertions(before: string, theirs: string, mine: string): string {
  // The same edit may arrive twice, with more typed after it in between.
  if (startsWithWords(theirs, mine)) return theirs;
  if (startsWithWords(mine, theirs)) return mine;
  const endsMyWord = /\S/.test(before.at(-1) ?? "") && /^\S/.test(mine);
  const [first, second] = endsMyWord ? [mine, theirs] : [theirs, mine];
  return /\S/.test(first.at(-1) ?? "") && /^\S/.test(second) ? `${first} ${second}` : first + second;
}

/** Makes two people's edits of one original. It has no conflicts: whatever either of them typed is kept. */
export function merged(original: string, theirs: string, mine: string): string {
  if (theirs === original || theirs === mine) return mine;
  const changes = [...changesBetween(original, theirs, false), ...changesBetween(original, mine, true)];
  changes.sort((one, other) => one.start - other.start);
  let [text, reached] = ["", 0];
  for (const [place, { start, end, added, isMine }] of changes.entries()) {
    const [last, next] = [changes[place - 1], changes[place + 1]];
    text += original.slice(reached, Math.max(reached, start));
    if (!isMine && next?.isMine && next.start === start) text += joinInsertions(text, added, next.added);
    else if (!(isMine && last?.isMine === false && last.start === start)) text += added;
    reached = Math.max(reached, end);
  }
  return text + original.slice(reached);
}
