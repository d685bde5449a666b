// What myomer-look writes, and the shapes that the view's modules share.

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
