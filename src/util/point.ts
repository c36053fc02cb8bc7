/** A place in a drawing. */
export interface Point {
  x: number;
  y: number;
}
