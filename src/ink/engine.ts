// The engine's files require one another in a circle, and load only if Story has been loaded first, as this does.
import "./exact-json.js";

export { ChoicePoint } from "inkjs/engine/ChoicePoint";
export { Container } from "inkjs/engine/Container";
export { ControlCommand } from "inkjs/engine/ControlCommand";
export { Divert } from "inkjs/engine/Divert";
export { InkList } from "inkjs/engine/InkList";
export type { InkObject } from "inkjs/engine/Object";
export { Path } from "inkjs/engine/Path";
export { PushPopType } from "inkjs/engine/PushPop";
export { Story } from "inkjs/engine/Story";
export { Tag } from "inkjs/engine/Tag";
export { IntValue, StringValue } from "inkjs/engine/Value";
export { VariableAssignment } from "inkjs/engine/VariableAssignment";
