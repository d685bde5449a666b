// The shaders of the ground, the water and the sky.

export const VERTEX = /* glsl */ `
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 direction;
layout(location = 2) in vec3 colour;
layout(location = 3) in vec3 tags;
`;

/** Bare rock shows from about 30 degrees, and covers all that is as steep as a cliff. */
const ROCK = /* glsl */ `
float rockShare(float upness) {
  return 1.0 - smoothstep(0.78, 0.88, upness);
}`;

/** The first tag is the share of the sun that the hills let through. Without FINE, the light is found at the corners. */
export const GROUND = {
  varyings: ["vec3 place", "vec3 slope", "vec3 soil", "vec4 lit"],
  vertex: /* glsl */ `${VERTEX}${ROCK}
void main() {
  place = position;
  slope = direction;
#ifdef FINE
  soil = colour;
  lit = vec4(tags.x);
#else
  soil = mix(colour, bedrock, rockShare(direction.z));
  vec3 light = soil * daylight(direction, tags.x);
  #if defined THERMAL
  lit = vec4(coldScenery(light.g, position), 1.0);
  #elif defined NIGHT
  lit = vec4(light, 1.0);
  #else
  lit = vec4(throughAir(light, position, 1.0), 1.0 - hazeShare(distance(position, eye)));
  #endif
#endif
  gl_Position = toClip * vec4(position, 1.0);
}`,
  fragment: /* glsl */ `${ROCK}
void main() {
#ifdef FINE
  vec4 broad = texture(grain, place.xy / 610.0);
  vec4 middle = texture(grain, mat2(0.8, 0.6, -0.6, 0.8) * place.xy / 97.0);
  vec4 close = texture(grain, place.xy / 17.0);
  vec3 normal = normalize(slope);
  vec2 wall = vec2(abs(normal.x) > abs(normal.y) ? place.y : place.x, place.z);
  vec4 crag = texture(grain, wall / vec2(70.0, 110.0));
  float strata = texture(grain, vec2((place.x + place.y) / 2600.0, place.z / 120.0 + broad.r * 0.06)).g;
  strata = mix(strata, broad.g * 0.8, smoothstep(500.0, 1400.0, distance(place, eye)));
  float rock = rockShare(normal.z + (middle.r - 0.5) * 0.16 + (broad.g - 0.5) * 0.1);
  float bare = smoothstep(0.56, 0.66, broad.g * 0.4 + middle.r * 0.4 + close.r * 0.2);
  vec3 earth = mix(soil, bedrock * 0.5 + soil * 0.65, bare * 0.7) * (0.42 + 0.36 * broad.r + 0.36 * middle.g + 0.44 * close.g);
  earth *= 0.62 + 0.76 * texture(grain, mat2(0.6, -0.8, 0.8, 0.6) * place.xy / 4.3).g;
  vec3 albedo = mix(earth, bedrock * (0.1 + 1.25 * strata + 0.55 * crag.g), rock);
  vec2 bumps = (broad.ba - 0.5) * 0.45 + (middle.ba - 0.5) * 0.4 + (close.ba - 0.5) * 0.35;
  normal = normalize(normal + mix(vec3(bumps, 0.0), (crag.bba - 0.5) * vec3(1.3, -1.3, 1.5), rock));
  vec3 light = albedo * (daylight(normal, lit.x * unshadowed(place, slope)) + lampLight(place, normal));
  #ifdef THERMAL
  pixelColour = vec4(coldScenery(light.g, place), 1.0);
  #else
  pixelColour = vec4(throughAir(light, place, 1.0), 1.0);
  #endif
#else
  float speckle = texture(grain, (place.xy + place.z) / 90.0).g - 0.5;
  #ifdef NIGHT
  pixelColour = vec4(throughAir((lit.rgb + soil * lampLight(place, slope)) * (1.0 + speckle), place, 1.0), 1.0);
  #else
  pixelColour = vec4(lit.rgb * (1.0 + speckle * 0.42 * lit.a), 1.0);
  #endif
#endif
}`,
};

/** It takes the mesh of the bed, whose second tag is the height of the water. */
export const WATER = {
  varyings: ["vec3 place", "float depth"],
  vertex: /* glsl */ `${VERTEX}
void main() {
  place = vec3(position.xy, tags.y);
  depth = tags.y - position.z;
  gl_Position = toClip * vec4(place, 1.0);
}`,
  fragment: /* glsl */ `
void main() {
  vec4 swell = texture(grain, place.xy / 60.0 + time * 0.008);
  vec2 ripples = swell.ba - 0.5;
#ifdef FINE
  ripples += texture(grain, place.yx / 19.0 - time * 0.017).ab - 0.5;
#endif
  vec3 normal = normalize(vec3(ripples * 0.2, 1.0)), way = normalize(place - eye);
  vec3 mirrored = reflect(way, normal);
  mirrored.z = abs(mirrored.z) + 0.06;
  float glancing = pow(1.0 - abs(dot(way, normal)), 4.0);
  vec3 body = mix(vec3(0.05, 0.17, 0.15), vec3(0.008, 0.05, 0.085), smoothstep(0.0, 4.0, depth));
  float foam = smoothstep(0.5, 0.0, depth + (swell.g - 0.5) * 1.2) * 0.35;
  vec3 light = (body + foam) * (daylight(normal, 1.0) + lampLight(place, normal));
  light = mix(light, skyTowards(mirrored) * 0.8, 0.08 + 0.7 * glancing);
  light += sunlight * pow(max(dot(normalize(mirrored), sun), 0.0), 90.0) * 2.0 * (1.0 - fog);
  float cover = smoothstep(0.0, 0.25, depth) * mix(0.7, 0.96, smoothstep(0.0, 2.5, depth));
#ifdef THERMAL
  pixelColour = vec4(falseColour(0.02), 1.0) * cover;
#else
  pixelColour = vec4(throughAir(light, place, 1.0), 1.0) * cover;
#endif
}`,
};

/** One triangle behind all else. */
export const SKY = {
  varyings: ["vec3 ray"],
  vertex: /* glsl */ `
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  ray = ahead + right * corner.x * halfWidth + up * corner.y * halfHeight;
  gl_Position = vec4(corner, 1.0, 1.0);
}`,
  fragment: /* glsl */ `
void main() {
  vec3 way = normalize(ray);
#ifdef THERMAL
  pixelColour = vec4(falseColour(0.06 - 0.2 * max(way.z, 0.0)), 1.0);
#else
  vec3 light = skyTowards(way);
  float clear = (1.0 - fog) * smoothstep(0.0, 0.12, way.z), sunward = max(dot(way, sun), 0.0);
  light += sunlight * smoothstep(0.9994, 0.9997, sunward) * 9.0 * clear;
  #ifdef FINE
  light += sunlight * pow(sunward, 120.0) * 0.5 * clear;
    #ifdef NIGHT
  vec3 cell = floor(way * 170.0);
  uvec3 seed = uvec3(cell + 200.0) * uvec3(0x27d4eb2du, 0x165667b1u, 0x2c1b3c6du);
  uint bits = seed.x ^ seed.y ^ seed.z;
  bits = (bits ^ bits >> 15) * 0x297a2d39u;
  vec4 chance = vec4(uvec4(bits) >> uvec4(4, 11, 18, 24) & 255u) / 255.0;
  float apart = length(cross(way, normalize(cell + 0.25 + chance.xyz * 0.5))) / max(pixel, 0.0006);
  light += clear * smoothstep(1.1, 0.0, apart) * step(0.96, chance.w) * (0.04 + 0.8 * pow(chance.x, 6.0));
    #endif
  vec2 overhead = way.xy / (max(way.z, 0.0) + 0.13) * 0.075 + time * 0.0004;
  vec4 cloud = texture(grain, overhead);
  float thickness = cloud.r + (texture(grain, overhead * 4.3).r - 0.5) * 0.22;
  float lit = clamp(0.62 + (thickness - texture(grain, overhead + sun.xy * 0.006).r) * 3.0 - (thickness - 0.55) * 1.8, 0.0, 1.0);
  light = mix(light, haze * 0.62 + sunlight * 0.52 * lit, smoothstep(0.5, 0.66, thickness) * clear * 0.92);
  #endif
  pixelColour = vec4(developed(light + litAir(way, 1000.0)), 1.0);
#endif
}`,
};
