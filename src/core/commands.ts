import { z } from "zod";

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
