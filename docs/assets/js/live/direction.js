// Turn the direction u, and watch the shadows, the variance and Su follow.
import { find, fixed, say, show } from "../dom.js";
import { Plane } from "./drawing.js";
import { along, analyse, degreesOf, dot, unit } from "./geometry.js";

/** @typedef {import("./geometry.js").Vector} Vector */

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, Vector[]>} clouds
 */
export function mount(form, clouds) {
  const [left, right] = form.querySelectorAll("svg");
  const cloud = new Plane(left, [-1.55, -1.55], [1.55, 1.55]);
  const curve = new Plane(right, [-26, -0.1], [194, 0.82]);
  const slider = find(form, "[name=degrees]", HTMLInputElement);
  const withError = form.querySelector("[data-shows=error]") !== null;

  const chosen = () => clouds[find(form, ":checked", HTMLInputElement).value];

  function update() {
    const points = chosen();
    const { mean, S, degrees: best } = analyse(points);
    // The slider moves in whole degrees, so let it settle on an extreme nearby.
    const turns = Math.round((slider.valueAsNumber - best) / 90);
    const atExtreme = Math.abs(best + 90 * turns - slider.valueAsNumber) <= 0.5;
    const degrees = atExtreme ? best + 90 * turns : slider.valueAsNumber;

    const u = unit(degrees), Su = S.map((row) => dot(row, u));
    const variance = dot(u, Su);
    const shadows = points.map((point) =>
      along(mean, u, dot(u, along(point, mean, -1)))
    );
    const gaps = points.flatMap((point, n) => along(point, shadows[n], -1));
    const error = dot(gaps, gaps) / (points.length - 1);

    drawCloud(cloud, { points, shadows, mean, u, Su });
    drawCurve(curve, S, degrees, withError);
    const gap = variance < 1e-12
      ? 0
      : degreesOf([variance, dot(unit(degrees + 90), Su)]);
    show(form, {
      angle: `${fixed(degrees, 1)}°`,
      variance: fixed(variance, 4),
      error: fixed(error, 4),
      total: fixed(variance + error, 4),
      gap: `${fixed(Math.abs(gap), 1)}°`,
    });
    say(form, atExtreme ? (turns % 2 ? "smallest" : "largest") : "");
  }

  /** @param {PointerEvent} event */
  function aim(event) {
    if (!cloud.svg.hasPointerCapture(event.pointerId)) return;
    const { mean, degrees: best } = analyse(chosen());
    const aimed = degreesOf(along(cloud.pointer(event), mean, -1));
    // A finger cannot aim to the degree, so an extreme draws it in.
    const extreme = best + 90 * Math.round((aimed - best) / 90);
    const degrees = Math.abs(aimed - extreme) < 3 ? extreme : aimed;
    slider.valueAsNumber = (degrees + 360) % 180;
    update();
  }

  cloud.svg.addEventListener("pointerdown", (event) => {
    cloud.svg.setPointerCapture(event.pointerId);
    aim(event);
  });
  cloud.svg.addEventListener("pointermove", aim);
  form.addEventListener("input", update);
  update();
}

/**
 * @param {Plane} plane
 * @param {{ points: Vector[], shadows: Vector[], mean: Vector, u: Vector, Su: Vector }} scene
 */
function drawCloud(plane, { points, shadows, mean, u, Su }) {
  // Each name goes on the side away from the other arrow.
  const beside = dot(Su, [u[1], -u[0]]) < 0 ? [-u[1], u[0]] : [u[1], -u[0]];
  plane.svg.replaceChildren(
    ...points.map((point, n) => plane.line([point, shadows[n]], "faint second")),
    plane.line([along(mean, u, -3), along(mean, u, 3)], "thin first"),
    ...points.map((point) => plane.dot(point, 2.4, "data")),
    ...shadows.map((shadow) => plane.dot(shadow, 1.8, "first")),
    plane.arrow(mean, u, "first"),
    plane.arrow(mean, Su, "ink"),
    plane.label(along(along(mean, u, 1), beside, -0.16), "u", "name first"),
    plane.label(along(along(mean, Su, 1), beside, 0.2), "Su", "name ink"),
  );
}

/** @type {(plane: Plane, S: Vector[], degrees: number, withError: boolean) => void} */
function drawCurve(plane, S, degrees, withError) {
  const total = S[0][0] + S[1][1];
  /** @param {number} angle */
  const variance = (angle) => dot(unit(angle), S.map((row) => dot(row, unit(angle))));
  const angles = Array.from({ length: 181 }, (_, angle) => angle);
  plane.svg.replaceChildren(
    plane.line([[0, 0.72], [0, 0], [180, 0]], "thin"),
    ...[0, 45, 90, 135, 180].map((x) => plane.label([x, -0.05], `${x}°`, "tick")),
    ...[0, 0.2, 0.4, 0.6].map((y) => plane.label([-13, y], y.toFixed(1), "tick")),
    plane.label([90, 0.77], plane.svg.dataset.title ?? "", "tick"),
    plane.line([[degrees, 0], [degrees, 0.72]], "faint"),
    plane.line(angles.map((angle) => [angle, variance(angle)]), "first"),
    plane.dot([degrees, variance(degrees)], 5, "first"),
  );
  if (!withError) return;
  plane.svg.append(
    plane.line([[0, total], [180, total]], "dotted"),
    plane.line(
      angles.map((angle) => [angle, total - variance(angle)]),
      "dashed second",
    ),
    plane.dot([degrees, total - variance(degrees)], 5, "second"),
  );
}
