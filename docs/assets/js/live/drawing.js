// SVG shapes, placed in the coordinates of the data.
import { along, degreesOf, unit } from "./geometry.js";

/** @typedef {import("./geometry.js").Vector} Vector */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.textContent = text;
  return element;
}

export class Plane {
  /**
   * @param {SVGSVGElement} svg
   * @param {Vector} low  the data at the picture's bottom left corner
   * @param {Vector} high  and at its top right
   */
  constructor(svg, low, high) {
    const { width, height } = svg.viewBox.baseVal;
    this.svg = svg;
    this.corner = [low[0], high[1]];
    this.scale = [width / (high[0] - low[0]), -height / (high[1] - low[1])];
  }

  /** @param {Vector} point */
  pixels(point) {
    return point.map((value, i) => (value - this.corner[i]) * this.scale[i]);
  }

  /** @param {MouseEvent} event */
  pointer(event) {
    const toPicture = this.svg.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY)
      .matrixTransform(toPicture);
    return [x, y].map((value, i) => value / this.scale[i] + this.corner[i]);
  }

  /** @type {(points: Vector[], style: string) => SVGElement} */
  line(points, style) {
    const path = points.map((point) => this.pixels(point)).join(" ");
    return shape("polyline", { points: path, class: style });
  }

  /** @type {(point: Vector, radius: number, style: string) => SVGElement} */
  dot(point, radius, style) {
    const [cx, cy] = this.pixels(point);
    return shape("circle", { cx, cy, r: radius, class: style });
  }

  /** @type {(point: Vector, text: string, style: string) => SVGElement} */
  label(point, text, style) {
    const [x, y] = this.pixels(point);
    return shape("text", { x, y, class: style }, text);
  }

  /** @type {(start: Vector, vector: Vector, style: string) => SVGElement} */
  arrow(start, vector, style) {
    const tip = along(start, vector, 1);
    const head = Math.min(9 / this.scale[0], Math.hypot(...vector));
    const [left, right] = [155, -155].map((turn) =>
      along(tip, unit(degreesOf(vector) + turn), head)
    );
    return this.line([start, tip, left, tip, right], `arrow ${style}`);
  }
}
