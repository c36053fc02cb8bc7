import type { Dream, Task, TaskOf } from "../state.js";

export type ActionTask = TaskOf<"choice" | "test" | "call" | "cast" | "first-aid" | "manoeuvre">;

export function isActionTask(task: Task | undefined): task is ActionTask {
  return task !== undefined && ["choice", "test", "call", "cast", "first-aid", "manoeuvre"].includes(task.kind);
}

export function isAttack(task: Task | undefined): task is TaskOf<"manoeuvre"> {
  return task?.kind === "manoeuvre" && task.name === "attack";
}

/** Whether ink has stopped in mid-passage, until the rules have done this. */
export function holdsStory(task: Task): boolean {
  return task.kind === "test" || task.kind === "tell" || (task.kind === "leave" && !task.optional);
}

/** Whether the hero chose this task, and so may still cancel it. */
export function isOptional(task: Task | undefined): boolean {
  if (task?.kind === "leave") return task.optional;
  if (task?.kind === "manoeuvre") return task.name === "surprise" || task.name.startsWith("start-");
  return isActionTask(task) && task.kind !== "test";
}

/** What a hero's scene waits for. What the Narrator adds to an action is secret, and leaves it the same action. */
export function taskOf({ scenes }: Dream, id: string): unknown {
  const scene = scenes.find(({ heroes }) => heroes.includes(id));
  return { ...scene?.agenda[0], difficulty: undefined, trumpBonus: undefined, knock: undefined };
}
