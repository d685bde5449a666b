// What every shader shares. Each is compiled for one of DAY, NIGHT and THERMAL, and with or without FINE.

/** The searchlights, and the flashes, that light a frame. */
export const MOST_LIGHTS = 4;

export const LIGHTING = /* glsl */ `
precision highp float;
precision highp sampler2DShadow;

layout(std140) uniform Frame {
  mat4 toClip, toShadow;
  vec3 eye; float time;
  vec3 right; float halfWidth;
  vec3 up; float halfHeight;
  vec3 ahead; float pixel;
  vec3 sun; float shadowTexel;
  vec3 sunlight; float fog;
  vec3 skylight; float reach;
  vec3 bounce; float lampCount;
  vec3 zenith; float flashCount;
  vec3 haze;
  vec3 bedrock;
  vec4 lampAt[${MOST_LIGHTS}], lampAim[${MOST_LIGHTS}], flashAt[${MOST_LIGHTS}], flashColour[${MOST_LIGHTS}];
};
// Red is coarse noise, green is fine noise, and blue and alpha are red's slope.
uniform sampler2D grain;
uniform sampler2DShadow shadows;

const vec3 LAMP = vec3(1.0, 0.93, 0.78);

// The thermal sight's colours, which grow brighter all the way from 0 to 1.
vec3 falseColour(float warmth) {
  return clamp(vec3(warmth * 2.1 - 0.12, max(warmth * 1.9 - 0.82, warmth * 0.4), max(0.5 - abs(warmth - 0.22) * 2.0, warmth * 4.0 - 3.1)), 0.0, 1.0);
}

// From linear light to the screen, with a film's shoulder.
vec3 developed(vec3 light) {
  return sqrt(light * (2.2 * light + 0.22) / (light * (2.15 * light + 0.95) + 0.32));
}

float hazeShare(float metres) {
  float share = min(metres / reach, 1.0);
  float left = 1.0 - share;
  return 1.0 - left * mix(0.6 + 0.4 * left, left * left, fog);
}

// A bright core, and a spill out to the 30 degrees in which a searchlight shows a mech.
float beam(float cosine) {
  return smoothstep(0.968, 0.982, cosine) * (0.3 + 0.6 * smoothstep(0.98, 1.0, cosine)) + 0.12 * smoothstep(0.86, 0.97, cosine);
}

vec3 hazeTowards(vec3 way) {
  float sunward = max(dot(way, sun), 0.0);
  return haze + sunlight * (0.22 * sunward * sunward * sunward);
}

// The air that the first searchlight lights up on the way to something, if it is beside the eye.
vec3 litAir(vec3 way, float metres) {
#ifdef NIGHT
  if (lampAim[0].w > 0.0) return LAMP * beam(dot(way, lampAim[0].xyz)) * (0.028 + 0.13 * fog) * metres / (metres + 70.0);
#endif
  return vec3(0.0);
}

vec3 lampLight(vec3 place, vec3 normal) {
  vec3 sum = vec3(0.0);
#ifdef NIGHT
  for (int at = 0; at < int(lampCount); at++) {
    vec3 line = place - lampAt[at].xyz;
    float metres = length(line), far = metres / lampAt[at].w;
    line /= metres;
    float facing = clamp(0.4 - dot(line, normal), 0.0, 1.0);
    sum += LAMP * beam(dot(line, lampAim[at].xyz)) * facing * 3.4 * max(1.0 - far * far * 0.6, 0.0) / (1.0 + 4.5 * far);
  }
#endif
#ifdef FINE
  for (int at = 0; at < int(flashCount); at++) {
    vec3 line = (flashAt[at].xyz - place) / flashAt[at].w;
    float left = max(1.0 - length(line), 0.0);
    sum += flashColour[at].rgb * left * left * clamp(0.4 + dot(normalize(line), normal), 0.0, 1.0);
  }
#endif
  return sum;
}

vec3 daylight(vec3 normal, float sunlit) {
  return sunlight * (max(dot(normal, sun), 0.0) * sunlit) + mix(bounce, skylight, 0.5 + 0.5 * normal.z);
}

#ifdef FINE
// The share of the sun that clouds and solid things let through.
float unshadowed(vec3 place, vec3 normal) {
  float clouds = 1.0 - 0.55 * smoothstep(0.52, 0.66, textureLod(grain, (place.xy + time * 5.0) / 5200.0, 1.0).r);
  vec3 spot = (toShadow * vec4(place + (normal + sun) * shadowTexel * 1.3, 1.0)).xyz;
  float edge = smoothstep(0.85, 1.0, max(abs(spot.x), abs(spot.y)));
  spot = spot * 0.5 + 0.5;
  float sum = 0.0;
  for (int at = 0; at < 4; at++)
    sum += textureLod(shadows, spot + vec3(vec2(at & 1, at >> 1) - 0.5, 0.0) / 2048.0, 0.0);
  return clouds * mix(sum / 4.0, 1.0, edge);
}
#endif

// A lit surface as the screen shows it, behind at most so much haze.
vec3 throughAir(vec3 light, vec3 place, float mostHaze) {
  vec3 line = place - eye;
  float metres = length(line);
  line /= metres;
  return developed(mix(light, hazeTowards(line), min(hazeShare(metres), mostHaze)) + litAir(line, metres));
}

// Cold scenery through the thermal sight.
vec3 coldScenery(float brightness, vec3 place) {
  return falseColour(mix(0.03 + 0.36 * sqrt(brightness / (1.0 + 2.0 * brightness)), 0.075, hazeShare(distance(place, eye))));
}

vec3 skyTowards(vec3 way) {
  float low = 1.0 - clamp(way.z, 0.0, 1.0);
  low *= low;
  return mix(zenith, hazeTowards(way), max(low * low * low, fog));
}
`;
