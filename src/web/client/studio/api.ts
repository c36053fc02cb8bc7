import { post, showToast } from "../send.js";

/** Gives nothing if the server refuses, and then shows why. */
export async function ask<Value>(route: string, body: object = {}): Promise<Value | undefined> {
  const answer = await post<Value>(`${document.body.dataset.api}/${route}`, body);
  if (!answer.problem) return answer.value;
  showToast(answer.problem.message);
  return undefined;
}

/** Gives a function that starts each piece of work once the one before has ended. */
export function queue(): <Value>(work: () => Promise<Value>) => Promise<Value> {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    last = result.catch(() => undefined);
    return result;
  };
}

export function part(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}
