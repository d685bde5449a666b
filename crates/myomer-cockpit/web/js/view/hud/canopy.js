// The frame round the glass, and what shows under it: the light of the mech's own jets, and the water that it wades in.

/** @param {View.Hud} hud */
export function drawCanopy({ pen, right, bottom, scene: { own } }) {
  if (own.jetting || own.immersion > 0) {
    const top = bottom * (1 - 2 * (own.jetting ? 0.3 + Math.random() * 0.05 : 0.15 + own.immersion * 0.85));
    const wash = pen.createLinearGradient(0, top, 0, bottom);
    wash.addColorStop(0, own.jetting ? "#ff963200" : "#2a7fc000");
    wash.addColorStop(1, own.jetting ? "#ffb060aa" : "#2a7fc0aa");
    pen.fillStyle = wash;
    pen.fillRect(-right, top, right * 2, bottom * 2);
  }
  const cut = Math.min(right, bottom) * 0.22;
  for (const side of [-1, 1]) {
    const x = side * right;
    const frame = new Path2D(
      `M${x - side * cut * 1.5} ${-bottom}L${x - side * cut * 0.16} ${-bottom + cut}V${bottom - cut * 1.9}` +
        `L${x - side * cut * 1.3} ${bottom - cut * 0.45}L${x - side * cut * 3.4} ${bottom}H${x + side * 2}V${-bottom}z`,
    );
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = ["#0c1114", "#39464d", 1.5];
    pen.fill(frame);
    pen.stroke(frame);
  }
}
