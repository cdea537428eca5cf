// PCA in two dimensions: the same formulas as the package's closed_form_2x2.

/** @typedef {number[]} Vector */

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, entry, i) => sum + entry * b[i], 0);

/** The point `distance` times `direction` away from `start`.
 * @type {(start: Vector, direction: Vector, distance: number) => Vector} */
export const along = (start, direction, distance) =>
  start.map((entry, i) => entry + distance * direction[i]);

/** @type {(degrees: number) => Vector} */
export const unit = (degrees) => [
  Math.cos(degrees * Math.PI / 180),
  Math.sin(degrees * Math.PI / 180),
];

/** @type {(vector: Vector) => number} */
export const degreesOf = ([x, y]) => Math.atan2(y, x) * 180 / Math.PI;

/** @param {Vector[]} points */
export function analyse(points) {
  const columns = [0, 1].map((j) => points.map((point) => point[j]));
  const mean = columns.map((column) => column.reduce((a, b) => a + b) / points.length);
  const centred = columns.map((column, j) => column.map((value) => value - mean[j]));
  const S = centred.map((a) => centred.map((b) => dot(a, b) / (points.length - 1)));

  const [[a, b], [, d]] = S;
  const middle = (a + d) / 2, radius = Math.hypot((a - d) / 2, b);
  const variances = [middle + radius, Math.max(middle - radius, 0)];
  return { mean, S, variances, degrees: degreesOf([a - d, 2 * b]) / 2 };
}
