// Report clicks and strokes in a drawing, in the drawing's own coordinates.

/** @import {Report} from "../host.js" */

/**
 * @param {SVGSVGElement} drawing
 * @param {MouseEvent} event
 */
export function placeOf(drawing, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    drawing.getScreenCTM()?.inverse(),
  );
  return [x, y];
}

/**
 * Show a stroke while it is made, and report it when it ends.
 * @param {PointerEvent} start
 * @param {Report} report
 */
export function followStroke(start, report) {
  const drawing = start.target instanceof Element && start.target.closest(".sketch");
  if (!(drawing instanceof SVGSVGElement)) return;
  const places = [placeOf(drawing, start)];
  const trail = drawing.appendChild(document.createElementNS(drawing.namespaceURI, "path"));
  trail.setAttribute("class", "brush");
  drawing.setPointerCapture(start.pointerId);
  drawing.onpointermove = (event) => {
    places.push(placeOf(drawing, event));
    trail.setAttribute("d", `M${places.join(" ")}`);
  };
  drawing.onlostpointercapture = () => {
    drawing.onpointermove = null;
    report("stroke", places);
  };
}
