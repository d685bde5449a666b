// The shaders of solid things and of sprites.

import { VERTEX } from "./land.glsl.js";
import { MATERIAL } from "./shapes.js";
import { SHAPE } from "./sprites.js";

/** Hips, torso, and three for each of six legs; and a core, head and pack, two flanks, two arms and the legs. */
const [MOST_BONES, MOST_SECTIONS] = [20, 13];

/** Each section has its damage, its warmth, and 1 if it is gone. */
const POSED = /* glsl */ `${VERTEX}
uniform mat4 bones[${MOST_BONES}];
uniform vec3 sections[${MOST_SECTIONS}];
uniform vec4 trim;

vec4 posed() {
#ifdef MECH
  return bones[int(tags.x)] * vec4(position * (1.0 - sections[int(tags.y)].z), 1.0);
#else
  return vec4(position, 1.0);
#endif
}`;

export const SHADOW = {
  varyings: [],
  vertex: `${POSED}\nvoid main() { gl_Position = toShadow * posed(); }`,
  fragment: "void main() {}",
};

/** `state` is the damage, the warmth, the share of the sun, and the material. */
export const SOLID = {
  varyings: ["vec3 place", "vec3 local", "vec3 facing", "vec3 tint", "vec4 state"],
  vertex: /* glsl */ `${POSED}
void main() {
  place = posed().xyz;
  local = position;
#ifdef MECH
  facing = normalize(mat3(bones[int(tags.x)]) * direction);
  tint = int(tags.z) == ${MATERIAL.trim} ? trim.rgb * colour : colour;
  state = vec4(sections[int(tags.y)].xy, trim.a, tags.z);
#else
  facing = direction;
  tint = colour;
  state = vec4(0.0, 0.0, tags.xz);
#endif
  gl_Position = toClip * vec4(place, 1.0);
}`,
  fragment: /* glsl */ `
// How much of a pixel lies on stripes of this share of each unit, which fades to their mean with distance.
float stripes(float along, float share) {
  float blur = fwidth(along);
  return mix(clamp((share / 2.0 - abs(fract(along) - 0.5)) / max(blur, 1e-4) + 0.5, 0.0, 1.0), share, smoothstep(0.25, 0.7, blur));
}

void main() {
  int material = int(state.w + 0.5);
  vec3 albedo = tint, glow = vec3(0.0), normal = facing, way = normalize(place - eye);
  float gloss = 0.0, sunlit = state.z, mostHaze = 1.0;
#ifdef FINE
  sunlit *= unshadowed(place, normal);
#endif

#ifdef MECH
  // The server has ruled that it can be seen, so the haze never quite hides it.
  mostHaze = 0.6;
  float soot = state.x * 0.75;
  #ifdef FINE
  vec4 blotch = texture(grain, (local.xz + local.yy * vec2(0.8, 0.45)) / 26.0);
  float seams = max(stripes(local.z * 0.83 + 0.2, 0.035), stripes(local.y * 0.62 + abs(local.x) * 0.5, 0.03));
  if (material == ${MATERIAL.paint}) albedo *= mix(1.12, 0.6, smoothstep(0.5, 0.515, blotch.r));
  if (material <= ${MATERIAL.trim}) albedo *= (0.78 + 0.44 * blotch.g) * (1.0 - 0.55 * seams);
  soot = smoothstep(0.0, 0.25, state.x * 0.72 - blotch.g * 0.5 - blotch.r * 0.5 + 0.22) * min(state.x * 5.0, 0.93);
  glow = vec3(1.6, 0.3, 0.03) * smoothstep(0.7, 1.0, state.x) * smoothstep(0.68, 0.86, blotch.g) * smoothstep(0.45, 0.6, blotch.r);
  #endif
  albedo = mix(albedo, vec3(0.016), soot);
  // A little light from the eye keeps a mech legible with the sun behind it.
  glow += albedo * sunlight * 0.16 * abs(dot(way, normal));
  gloss = (material == ${MATERIAL.glass} ? 1.0 : 0.12) * (1.0 - soot);
  if (material == ${MATERIAL.glass} && state.x < 1.0) glow = tint * 0.5;
  if (material == ${MATERIAL.light} && state.x < 1.0) glow = tint * 1.5;
#else
  vec2 wall = vec2(abs(normal.x) > abs(normal.y) ? place.y : place.x, place.z);
  vec2 rooms = (wall + vec2(0.0, 1.0)) / vec2(3.4, 4.0);
  float pane = stripes(rooms.x, 0.5 + 0.4 * fract(tint.r * 97.0)) * stripes(rooms.y, 0.5) * step(abs(normal.z), 0.5);
  #ifdef FINE
  vec4 crag = texture(grain, abs(normal.z) > 0.8 ? place.xy / 40.0 : wall / 50.0);
  float strata = texture(grain, vec2(wall.x / 900.0, place.z / 90.0)).g;
  albedo *= material == ${MATERIAL.rock} ? 0.15 + 1.1 * strata + 0.6 * crag.g : 0.7 + 0.3 * crag.r + 0.3 * crag.g;
  if (material == ${MATERIAL.rock}) normal = normalize(normal + (crag.bba - 0.5) * vec3(1.0, -1.0, 1.0));
  #endif
  if (material == ${MATERIAL.light}) glow = tint * 1.5;
  if (material == ${MATERIAL.wall}) {
    float chance = fract(sin(dot(floor(rooms), vec2(12.99, 78.23)) + tint.g * 50.0) * 437.58);
    albedo = mix(albedo, vec3(0.015, 0.028, 0.042) * (0.5 + 1.5 * chance), pane);
    gloss = pane * 0.5;
  #ifdef NIGHT
    glow = mix(vec3(0.75, 0.45, 0.16), vec3(0.3, 0.45, 0.55), step(0.96, chance)) * pane * step(0.84, chance);
  #endif
  }
#endif

  vec3 light = albedo * (daylight(normal, sunlit) + lampLight(place, normal)) + glow;
#ifdef FINE
  vec3 mirrored = reflect(way, normal);
  float glancing = pow(1.0 - abs(dot(way, normal)), 3.0);
  light += gloss * (sunlight * sunlit * pow(max(dot(mirrored, sun), 0.0), 24.0) + skyTowards(mirrored) * (0.08 + 0.6 * glancing));
#endif

#if defined THERMAL && defined MECH
  pixelColour = vec4(falseColour(state.y) * (0.72 + 0.2 * abs(dot(way, normal)) + 0.08 * normal.z), 1.0);
#elif defined THERMAL
  pixelColour = vec4(coldScenery(light.g, place), 1.0);
#else
  pixelColour = vec4(throughAir(light, place, mostHaze), 1.0);
#endif
}`,
};

/** Four corners for each instance. `form` is the shape, and a puff's place in the noise. */
export const SPRITE = {
  varyings: ["vec2 corner", "vec4 ink", "vec3 form"],
  vertex: /* glsl */ `
layout(location = 0) in vec4 ball;
layout(location = 1) in vec4 axis;
layout(location = 2) in vec4 colour;

void main() {
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  int shape = int(axis.w);
  vec3 place = ball.xyz;
  float metres = distance(place, eye), fade = 1.0;
  if (shape <= ${SHAPE.puff}) {
    // It is drawn at its near side, so that the ground cuts less of it off, and fades before it fills the view.
    float nearer = max(1.0 - ball.w * 0.7 / metres, 0.3), radius = max(ball.w, metres * pixel * 1.5);
    place = eye + (place - eye + (right * corner.x + up * corner.y) * radius) * nearer;
    fade = smoothstep(0.7, 2.2, metres / ball.w);
  } else if (shape <= ${SHAPE.cone}) {
    float along = corner.y * 0.5 + 0.5;
    place += axis.xyz * along;
    metres = distance(place, eye);
    float radius = shape == ${SHAPE.cone} ? ball.w * along : clamp(metres * ball.w / 30.0, metres * pixel * 1.3, max(ball.w, metres * pixel * 1.3));
    place += normalize(cross(axis.xyz, place - eye)) * corner.x * radius;
    if (shape == ${SHAPE.cone}) corner.x *= along;
  } else {
    vec3 across = normalize(cross(vec3(0.0, 1.0, 0.0), axis.xyz));
    place += (across * corner.x + cross(axis.xyz, across) * corner.y) * ball.w;
    place = mix(place, eye, min(0.5, 0.02 + 2.0 / metres));
  }
  ink = colour * fade * (1.0 - 0.8 * hazeShare(metres));
  form = vec3(axis.w, axis.xy);
  gl_Position = toClip * vec4(place, 1.0);
}`,
  fragment: /* glsl */ `
void main() {
  int shape = int(form.x + 0.5);
  float apart = length(corner), share = max(1.0 - apart, 0.0), shade = 1.0;
  if (shape == ${SHAPE.puff}) {
#ifdef FINE
    float billow = textureLod(grain, corner * 0.15 + form.yz, 0.0).r;
    share = smoothstep(0.0, 0.8, share * (billow * 4.0 - 1.0));
    shade = 0.35 + 1.1 * billow + 0.24 * corner.y;
#else
    share = min(share * 1.4, 1.0);
#endif
  } else if (shape == ${SHAPE.streak}) {
    share = 1.0 - corner.x * corner.x;
    share *= share;
  } else if (shape == ${SHAPE.cone}) {
    float along = corner.y * 0.5 + 0.5, across = corner.x / max(along, 1e-3);
    share = max(1.0 - across * across, 0.0) * (1.0 - along) * (1.0 - along);
  } else if (shape == ${SHAPE.blot}) share = smoothstep(0.0, 0.7, share);
  else share *= share;
  pixelColour = vec4(ink.rgb * shade, ink.a) * share;
}`,
};
