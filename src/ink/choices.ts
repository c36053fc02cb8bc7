import * as z from "zod";
import { entryOf } from "../util/input.js";
import { fileNamed } from "../util/paths.js";
import { ChoicePoint, Container, ControlCommand, type InkObject, Story, StringValue } from "./engine.js";
import { linesOf, type SourceLine } from "./source.js";

// A label may hold names and conditionals, and two choices may share one. So a choice is known by its path in the
// compiled story, which a Runner gives with each, and the compiler notes where each path was written.

const writtenSchema = z.object({ path: z.string(), file: z.string(), line: z.number(), label: z.string() });
export type WrittenChoice = z.infer<typeof writtenSchema>;

const annotatedSchema = z.object({ writtenChoices: z.array(writtenSchema).optional() });

/** Everything in a container, however deep. */
export function contentsOf(container: Container): InkObject[] {
  return [...container.content, ...(container.namedOnlyContent?.values() ?? [])].flatMap((each) =>
    each instanceof Container ? [each, ...contentsOf(each)] : [each],
  );
}

/** A fallback choice is left out, since nobody is ever offered one. */
export function choicePointsIn(container: Container): ChoicePoint[] {
  return contentsOf(container).filter(
    (each): each is ChoicePoint => each instanceof ChoicePoint && !each.isInvisibleDefault,
  );
}

/** As the author typed it, without its tags or its divert. */
function labelIn(line: SourceLine | undefined): string {
  const label = (line?.label ?? "").replace(/(?<!\\)(?:#|->)(?![^{]*\}).*/, "").trim();
  return label || (line?.code ?? "");
}

/** A freshly compiled story's JSON, with a note of where its choices stand in the source. inkjs ignores the note. */
export function jsonWithChoices(story: Story, main: string, sources: Readonly<Record<string, string>>): string {
  const lines = new Map<string, readonly SourceLine[]>();
  const writtenChoices = choicePointsIn(story.mainContentContainer).map((point): WrittenChoice => {
    const file = fileNamed(point.debugMetadata?.fileName ?? main, Object.keys(sources)) ?? main;
    const line = point.debugMetadata?.startLineNumber ?? 1;
    if (!lines.has(file)) lines.set(file, linesOf(entryOf(sources, file) ?? ""));
    return { path: point.path.toString(), file, line, label: labelIn(lines.get(file)?.[line - 1]) };
  });
  return `${story.ToJson()?.slice(0, -1)},"writtenChoices":${JSON.stringify(writtenChoices)}}`;
}

/** The plain text, up to any tag. */
function textIn(content: readonly InkObject[]): string {
  const tag = content.findIndex(
    (each) => each instanceof ControlCommand && each.commandType === ControlCommand.CommandType.BeginTag,
  );
  return content
    .slice(0, tag < 0 ? undefined : tag)
    .map((each) => (each instanceof StringValue ? each.value : ""))
    .join("");
}

/** Inky's export has no lines, so there a choice is described by its knot and the text that comes just before it. */
function exportedChoices(file: string, json: string): WrittenChoice[] {
  return choicePointsIn(new Story(json).mainContentContainer).map((point, index) => {
    const { content, namedContent } = point.parent as Container;
    const before = content.slice(0, content.indexOf(point));
    const own = before.slice(before.findLastIndex((each) => each instanceof ChoicePoint) + 1);
    const start = point.hasStartContent ? ((namedContent.get("s") as Container | undefined)?.content ?? []) : [];
    const words = [start, own.slice(own.findLastIndex((each) => String(each) === "\n") + 1)].map(textIn);
    const path = point.path.toString();
    const knot = /^[^\d.][^.]*/.exec(path)?.[0];
    return {
      path,
      file,
      line: 1,
      label: `${words.join("").trim()} (choice ${index + 1}${knot ? `, in ${knot}` : ""})`,
    };
  });
}

/** Every choice of a compiled story, by its path. It reads the whole story, so cache the result. */
export function choicesIn(file: string, json: string): Map<string, WrittenChoice> {
  const choices = annotatedSchema.parse(JSON.parse(json)).writtenChoices ?? exportedChoices(file, json);
  return new Map(choices.map((choice) => [choice.path, choice]));
}

/** The name by which `simulate` counts it, and an author finds it. */
export function choiceInWords({ file, line, label }: WrittenChoice): string {
  return `${file}:${line}: ${label}`;
}
