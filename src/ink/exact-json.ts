// inkjs loses things on their way through JSON, and a story here goes through it when compiled and at every choice.
// This mends its reader and writer in place, since the compiler uses them too. It loads before any story does.
import "inkjs/engine/Story";
import { JsonSerialisation } from "inkjs/engine/JsonSerialisation";
import { SimpleJson } from "inkjs/engine/SimpleJson";
import { FloatValue, ListValue } from "inkjs/engine/Value";
import { VariablesState } from "inkjs/engine/VariablesState";

// JSON has one kind of number, and ink divides 7 by 2 and by 2.0 differently. inkjs's own spelling for that is "2.0f".
const SPELT_FLOAT = /^-?\d+\.\d+f$/;
const STRING_OR_WHOLE_FLOAT = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d+\.0+)(?![\deE])/g;

const { WriteFloat: writeFloat } = SimpleJson.Writer.prototype;
SimpleJson.Writer.prototype.WriteFloat = function (value: number | null): void {
  if (value !== null && Number.isInteger(value)) this.Write(`${BigInt(value)}.0f`);
  else writeFloat.call(this, value);
};

const { JTokenToRuntimeObject: objectFrom } = JsonSerialisation;
JsonSerialisation.JTokenToRuntimeObject = (token: unknown): ReturnType<typeof objectFrom> =>
  typeof token === "string" && SPELT_FLOAT.test(token)
    ? new FloatValue(Number.parseFloat(token))
    : objectFrom.call(JsonSerialisation, token);

/** Inky's export writes a bare 2.0. inkjs looks for those inside strings as well, and so breaks "Tuesday, 9.00 sharp". */
SimpleJson.TextToDictionary = (text: string): Record<string, unknown> =>
  JSON.parse(
    /\d\.0/.test(text) ? text.replace(STRING_OR_WHOLE_FLOAT, (all, float) => (float ? `"${float}f"` : all)) : text,
  );

/** A save leaves out whatever equals its first value, but an emptied list knows which lists it once drew on. */
const { RuntimeObjectsEqual: areEqual } = VariablesState.prototype;
VariablesState.prototype.RuntimeObjectsEqual = function (one, other): boolean {
  return !(one instanceof ListValue && one.value?.Count === 0) && areEqual.call(this, one, other);
};
