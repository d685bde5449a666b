// What myomer-look writes, and the shapes that the view's modules share.

/** The keys that flat ground lacks. */
interface Ground {
  relief?: { side: number; cell: number; step: number; heights: number[] };
  water_level?: number;
  buildings?: { x: number; y: number; width: number; length: number; height: number }[];
}

interface Look {
  stance: "upright" | "hunched";
  bulk: number;
  style: number;
  jets: boolean;
  sections: Look.Section[];
  mounts: Look.Mount[];
}

declare namespace Look {
  interface Section {
    form: "core" | "head" | "pack" | "flank" | "arm" | "gun-arm" | "rack" | "leg";
    zone: string;
    at: Point;
    size: Point;
  }

  interface Mount {
    kind: string;
    section: number;
    muzzle: Point;
    size: Point;
    tubes: number;
    rear: boolean;
  }
}

declare namespace View {
  type Camera = import("./render/camera.js").Camera;
  type Figure = import("./mechs/figure.js").Figure;
  type Gpu = import("./render/gpu.js").Gpu;
  type Hud = import("./hud/hud.js").Hud;
  type Land = import("./land/land.js").Land;
  type Shapes = import("./render/shapes.js").Shapes;
  type Sprites = import("./render/sprites.js").Sprites;
  type Weather = import("./weather.js").Weather;

  interface Size {
    width: number;
    height: number;
  }

  /** A mesh, which is built only if the GPU does not have one under this key. */
  interface Model {
    key: string;
    build(): { vertices: number[]; indices?: number[] };
  }

  /** A searchlight. */
  interface Lamp {
    at: Point;
    aim: Point;
    reach: number;
  }

  /** The light of a blast or a beam, all round a point. */
  interface Flash {
    at: Point;
    colour: Colour;
    reach: number;
  }

  /** All that one picture shows. */
  interface Stage {
    camera: Camera;
    weather: Weather;
    time: number;
    figures: Figure[];
    /** With none, the figures stand against an empty background. */
    land?: Land;
    props?: Model[];
    sprites?: Sprites;
    lamps?: Lamp[];
    flashes?: Flash[];
  }
}
