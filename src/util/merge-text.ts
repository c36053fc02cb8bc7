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
    const [old, fresh] = [[...buffer1Content.join("")], [...buffer2Content.join("")]];
    const most = Math.min(old.length, fresh.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head] === fresh[head]) head++;
    while (head + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
    if (head + tail < most) [head, tail] = [0, 0];
    const upTo = (count: number): number => (offsets[place] ?? 0) + old.slice(0, count).join("").length;
    return {
      start: upTo(head),
      end: upTo(old.length - tail),
      added: fresh.slice(head, fresh.length - tail).join(""),
      isMine,
    };
  });
}

function continues(longer: string, start: string): boolean {
  return longer.startsWith(start) && !/^\S/.test(longer.slice(start.length));
}

/** Two texts that were typed at one place, after `before`. */
function both(before: string, theirs: string, mine: string): string {
  // The same edit may arrive twice, with more typed after it in between.
  if (continues(theirs, mine)) return theirs;
  if (continues(mine, theirs)) return mine;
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
    if (!isMine && next?.isMine && next.start === start) text += both(text, added, next.added);
    else if (!(isMine && last?.isMine === false && last.start === start)) text += added;
    reached = Math.max(reached, end);
  }
  return text + original.slice(reached);
}
