import * as z from "zod";

export type CommandSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  z.util.Writeable<{ type: z.ZodLiteral<Type> } & Shape>,
  z.core.$strict
>;

export function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): CommandSchema<Type, Shape> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export function isOneOf(
  schemas: readonly { shape: { type: z.ZodLiteral<string> } }[],
  { type }: { type: string },
): boolean {
  return schemas.some(({ shape }) => shape.type.value === type);
}

/** What each of these commands does. Each logs what was done before anything else, since that labels Undo. */
export type Handlers<Turn, Command extends { type: string }, Type extends Command["type"] = Command["type"]> = {
  [Each in Type]: (turn: Turn, command: Extract<Command, { type: Each }>) => void;
};

export function handle<Turn, Command extends { type: string }>(
  handlers: NoInfer<Handlers<Turn, Command>>,
  turn: Turn,
  given: Command,
): void {
  // TypeScript cannot see that a command's type picks the handler that takes it.
  (handlers[given.type as Command["type"]] as (turn: Turn, command: Command) => void)(turn, given);
}

/** One handler for each of these commands. */
export function handlerFor<Type extends string, Handler>(
  schemas: readonly { shape: { type: z.ZodLiteral<Type> } }[],
  handler: Handler,
): Record<Type, Handler> {
  return Object.fromEntries(schemas.map(({ shape }) => [shape.type.value, handler])) as Record<Type, Handler>;
}
