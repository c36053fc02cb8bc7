const WIDEST_BAR = 30;
const REDRAW_AFTER = 100;
const CLEAR_LINE = "\r\x1b[2K";

export interface Progress {
  show(done: number, stuck: number): void;
  end(): void;
}

type Output = Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write">;

function countOf(done: number, runs: number, stuck: number): string {
  return `${done} of ${runs}${stuck > 0 ? `, ${stuck} stuck` : ""}`;
}

function timeLeft(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s left` : `${Math.round(seconds / 60)} min left`;
}

function progressBar(runs: number, output: Output): Progress {
  const startedAt = Date.now();
  let drawnAt = 0;
  function show(done: number, stuck: number): void {
    const now = Date.now();
    if (done < runs && done > 1 && now - drawnAt < REDRAW_AFTER) return;
    drawnAt = now;
    // A line that wraps cannot be drawn over.
    const columns = (output.columns || 80) - 1;
    const width = Math.max(5, Math.min(WIDEST_BAR, columns - countOf(runs, runs, runs).length - 16));
    const filled = Math.floor((width * done) / runs);
    const left = done > 0 && done < runs ? `, ${timeLeft((((now - startedAt) / done) * (runs - done)) / 1000)}` : "";
    const line = `${"█".repeat(filled)}${"░".repeat(width - filled)} ${countOf(done, runs, stuck)}${left}`;
    output.write(CLEAR_LINE + line.slice(0, columns));
  }
  show(0, 0);
  return { show, end: () => output.write(CLEAR_LINE) };
}

/** A bar on a terminal, and up to ten plain lines anywhere else. */
export function progressOf(runs: number, output: Output = process.stderr, terminal = process.env.TERM): Progress {
  if (output.isTTY && terminal !== "dumb") return progressBar(runs, output);
  return {
    show(done, stuck) {
      if (done % Math.ceil(runs / 10) === 0 || done === runs) output.write(`${countOf(done, runs, stuck)}\n`);
    },
    end() {},
  };
}
