import { writeDurably } from "../../util/fs/durable.js";
import { errorCode, messageOf } from "../../util/refusal.js";

export type WriteTask = Parameters<typeof writeDurably>;
/** Returned and not thrown, since an Error loses its code on the way between threads. */
export type WriteFailure = { code: string | undefined; message: string };

export default function write(task: WriteTask): WriteFailure | null {
  try {
    writeDurably(...task);
    return null;
  } catch (error) {
    return { code: errorCode(error), message: messageOf(error) };
  }
}
