// All that lives in one WebGL context: programs, meshes and textures. Each is made when it is first needed.

import { noise } from "../vectors.js";
import { LIGHTING } from "./lighting.glsl.js";

export const SHADOW_SIDE = 2048;
const GRAIN_SIDE = 256;
/** A mesh that has not been drawn in this many frames is deleted. */
const KEPT_FRAMES = 600;

/** @typedef {{varyings: string[], vertex: string, fragment: string}} Shader */
/** @typedef {{array: WebGLVertexArrayObject, buffers: WebGLBuffer[], count: number, isIndexed: boolean, drawn: number}} Mesh */

export class Gpu {
  /** @type {Map<Shader, Map<string, WebGLProgram>>} */ #programs = new Map();
  /** @type {Map<string, Mesh>} */ #meshes = new Map();
  /** @type {WebGLFramebuffer | undefined} */ #shadowTarget;
  #sprites;
  #frames = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    this.#sprites = this.#vertexArray([4, 4, 4], 1);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, GRAIN_SIDE, GRAIN_SIDE, 0, gl.RGBA, gl.UNSIGNED_BYTE, grain());
    gl.generateMipmap(gl.TEXTURE_2D);
    this.filterFinely(false);
  }

  /** Whether the grain stays sharp at a glancing angle, which costs much without a GPU. @param {boolean} isFine */
  filterFinely(isFine) {
    const gl = this.gl;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, isFine ? gl.LINEAR_MIPMAP_LINEAR : gl.LINEAR_MIPMAP_NEAREST);
    const anisotropy = gl.getExtension("EXT_texture_filter_anisotropic");
    if (anisotropy) gl.texParameterf(gl.TEXTURE_2D, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, isFine ? 8 : 1);
  }

  /** Sets what the shaders know as `Frame`. @param {number[]} numbers */
  beginFrame(numbers) {
    const gl = this.gl;
    gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array(numbers), gl.STREAM_DRAW);
    if (++this.#frames % KEPT_FRAMES > 0) return;
    for (const [key, { array, buffers, drawn }] of this.#meshes) {
      if (drawn > this.#frames - KEPT_FRAMES) continue;
      gl.deleteVertexArray(array);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
      this.#meshes.delete(key);
    }
  }

  /** Takes up a shader with some words defined. @param {Shader} shader @param {string[]} words */
  use(shader, words) {
    const variants = this.#programs.get(shader) ?? new Map();
    /** @type {WebGLProgram} */
    const program = variants.get(words.join()) ?? this.#compile(shader, words);
    this.#programs.set(shader, variants.set(words.join(), program));
    this.gl.useProgram(program);
    return program;
  }

  /** @param {View.Model} model */
  draw(model) {
    const [gl, mesh] = [this.gl, this.#meshes.get(model.key) ?? this.#upload(model)];
    mesh.drawn = this.#frames;
    if (mesh.count === 0) return;
    gl.bindVertexArray(mesh.array);
    if (mesh.isIndexed) gl.drawElements(gl.TRIANGLES, mesh.count, gl.UNSIGNED_SHORT, 0);
    else gl.drawArrays(gl.TRIANGLES, 0, mesh.count);
  }

  /** @param {Float32Array} packed */
  drawSprites(packed) {
    const gl = this.gl;
    gl.bindVertexArray(this.#sprites.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#sprites.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, packed, gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, packed.length / 12);
  }

  /** Sends what `draw` draws to the shadow map. @param {() => void} draw */
  castShadows(draw) {
    const gl = this.gl;
    this.#shadowTarget ??= this.#shadowMap();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#shadowTarget);
    gl.viewport(0, 0, SHADOW_SIDE, SHADOW_SIDE);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    draw();
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  #shadowMap() {
    const gl = this.gl;
    const [texture, target] = [gl.createTexture(), gl.createFramebuffer()];
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_SIDE, SHADOW_SIDE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, texture, 0);
    return target;
  }

  /** @param {Shader} shader @param {string[]} words */
  #compile({ varyings, vertex, fragment }, words) {
    const gl = this.gl;
    const program = gl.createProgram();
    const head = `#version 300 es\n${words.map((word) => `#define ${word}\n`).join("")}${LIGHTING}`;
    const declared = (/** @type {string} */ way) => varyings.map((varying) => `${way} ${varying};\n`).join("");
    /** @param {GLenum} kind @param {string} source */
    const attach = (kind, source) => {
      const stage = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(stage, head + source);
      gl.compileShader(stage);
      gl.attachShader(program, stage);
      return stage;
    };
    const stages = [
      attach(gl.VERTEX_SHADER, declared("out") + vertex),
      attach(gl.FRAGMENT_SHADER, `${declared("in")}out vec4 pixelColour;\n${fragment}`),
    ];
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error([gl.getProgramInfoLog(program), ...stages.map((stage) => gl.getShaderInfoLog(stage))].join("\n"));
    gl.useProgram(program);
    gl.uniform1i(gl.getUniformLocation(program, "shadows"), 1);
    return program;
  }

  /** @param {number[]} sizes Of each attribute. @param {number} divisor 1 where they are for each instance. */
  #vertexArray(sizes, divisor) {
    const gl = this.gl;
    const [array, buffer] = [gl.createVertexArray(), gl.createBuffer()];
    gl.bindVertexArray(array);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    for (const [at, size] of sizes.entries()) {
      gl.enableVertexAttribArray(at);
      gl.vertexAttribPointer(at, size, gl.FLOAT, false, 48, at * size * 4);
      gl.vertexAttribDivisor(at, divisor);
    }
    return { array, buffer };
  }

  /** @param {View.Model} model */
  #upload(model) {
    const [gl, { vertices, indices }] = [this.gl, model.build()];
    const { array, buffer } = this.#vertexArray([3, 3, 3, 3], 0);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(vertices), gl.STATIC_DRAW);
    const buffers = [buffer];
    if (indices) {
      buffers.push(gl.createBuffer());
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, buffers[1] ?? null);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint16Array(indices), gl.STATIC_DRAW);
    }
    const mesh = { array, buffers, count: indices?.length ?? vertices.length / 12, isIndexed: !!indices, drawn: 0 };
    this.#meshes.set(model.key, mesh);
    return mesh;
  }
}

/** The texture that every surface takes its detail from. It tiles. */
function grain() {
  /** @param {number[]} periods @param {number} falloff */
  const octaves = (periods, falloff) => {
    const field = new Float32Array(GRAIN_SIDE ** 2).fill(0.5);
    for (const [octave, period] of periods.entries()) {
      const [pace, weight] = [period / GRAIN_SIDE, 0.5 * falloff ** octave];
      for (let at = 0; at < field.length; at++) {
        const [x, y] = [(at % GRAIN_SIDE) * pace + octave * 3.3, Math.floor(at / GRAIN_SIDE) * pace + octave * 1.7];
        field[at] = (field[at] ?? 0) + (noise(x, y, period) - 0.5) * weight;
      }
    }
    return (/** @type {number} */ at) => field[at % field.length] ?? 0;
  };
  const [coarse, fine] = [octaves([8, 16, 32, 64], 0.55), octaves([32, 64, 128], 0.8)];
  const texels = new Uint8ClampedArray(GRAIN_SIDE ** 2 * 4);
  for (let at = 0; at < GRAIN_SIDE ** 2; at++) {
    const slope = (/** @type {number} */ step) => 128 + (coarse(at) - coarse(at + step)) * 1800;
    texels.set([coarse(at) * 255, fine(at) * 255, slope(1), slope(GRAIN_SIDE)], at * 4);
  }
  return texels;
}
