// Everything in a cockpit that has positions, named by its place or its role so that one set of switches fits every mech.

import { devicesOf, OTHERS, ROLES, withRole } from "./equipment.js";

/** How many loops, generators, panels and devices can be bound. */
export const PLACES = 12;
export const GROUPS = 8;
const GEARS = 5;

/** What a setting is read from and sent to. `local` has those that the mech knows nothing of. @typedef {{link: Link, local: Map<string, Reading>}} Cockpit */

/**
 * @typedef {object} Setting
 * @property {string} id
 * @property {string} label
 * @property {string} page Where Keys lists it.
 * @property {number} [place]
 * @property {[value: Reading, name: string][]} positions
 * @property {(cockpit: Cockpit) => Reading | undefined} now Nothing, where this mech lacks it.
 * @property {(value: Reading, link: Link) => Command[]} [commands]
 * @property {(link: Link) => Part[]} [devices] Those of this mech that it switches.
 * @property {(link: Link) => number} [count] How many of the positions this mech has.
 * @property {(link: Link) => string | undefined} [manner] For a device, the `switch` of its design.
 * @property {boolean} [isOpenToNovices]
 */

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** @type {Setting["positions"]} */
const SWITCH = [
  [false, "off"],
  [true, "on"],
];

/** @param {number} count @param {number} first @returns {Setting["positions"]} */
const numbered = (count, first) => upTo(count).map((number) => [number - 1 + first, String(number)]);

/** @param {string} kind @param {number} place @param {string} attribute @returns {Setting["now"]} */
const readPart =
  (kind, place, attribute) =>
  ({ link }) => {
    const part = link.parts(kind)[place - 1];
    return part && link.read(part.name, attribute);
  };

/** @param {string} id @param {string} label @returns {Setting} */
const local = (id, label) => ({
  id,
  label,
  page: "fly",
  positions: SWITCH,
  now: (cockpit) => cockpit.local.get(id) ?? false,
  isOpenToNovices: true,
});

/** @param {string} id @param {string} label @param {string} kind @returns {Setting} */
const sight = (id, label, kind) => ({
  ...local(id, label),
  now: readPart(kind, 1, "switched_on"),
  commands: (value) => [{ do: kind, value }],
});

/** @param {number} place @param {number[]} valvePositions @returns {Setting[]} */
function ofLoop(place, valvePositions) {
  const [on, where] = [`loop:${place}`, { page: "loops", place }];
  return [
    {
      ...where,
      id: `valve-${place}`,
      label: `Valve of loop ${place}`,
      positions: valvePositions.map((value) => [value, String(value)]),
      now: readPart("condenser", place, "valve"),
      commands: (value) => [{ do: "set-valve", on, value }],
    },
    {
      ...where,
      id: `loop-cooling-${place}`,
      label: `Cooling of loop ${place}`,
      positions: SWITCH,
      now: readPart("condenser", place, "cooling"),
      commands: (value) => [{ do: "set-cooling", on, value }],
    },
  ];
}

/** @param {number} place @returns {Setting[]} */
function ofGenerator(place) {
  const [on, where] = [`generator:${place}`, { page: "generators", place, positions: SWITCH }];
  return [
    {
      ...where,
      id: `generator-${place}`,
      label: `Generator ${place}`,
      now: readPart("generator", place, "switched_on"),
      commands: (value) => [{ do: "set-generator", on, value }],
    },
    {
      ...where,
      id: `generator-cooling-${place}`,
      label: `Cooling of generator ${place}`,
      now: readPart("generator", place, "cooling"),
      commands: (value) => [{ do: "set-cooling", on, value }],
    },
  ];
}

/** @param {number} place @returns {Setting[]} */
function ofPanel(place) {
  const on = `panel:${place}`;
  /** @param {string} attribute @param {string} name @param {Setting["positions"]} positions */
  const about = (attribute, name, positions) => ({
    id: `panel-${attribute}-${place}`,
    label: `${name} of panel ${place}`,
    page: "panels",
    place,
    positions,
    now: (/** @type {Cockpit} */ { link }) => link.panels.get(place)?.readings[attribute],
  });
  return [
    {
      ...about("gear", "Gear", numbered(GEARS, 0)),
      commands: (value) => [{ do: "set-gear", on, value }],
      count: (link) => link.parts().find(({ name }) => name === link.panels.get(place)?.subsystem)?.gears?.length ?? 0,
    },
    { ...about("cooling", "Cooling", SWITCH), commands: (value) => [{ do: "set-cooling", on, value }] },
    {
      ...about("generator", "Generator", numbered(PLACES, 1)),
      commands: (value) => [{ do: "select-generator", on, generator: `generator:${value}` }],
      count: (link) => link.parts("generator").length,
    },
    {
      ...about(
        "mode",
        "Power mode",
        ["manual", "auto", "off"].map((mode) => [mode, mode]),
      ),
      commands: (mode) => [{ do: "power-mode", on, mode }],
    },
    {
      ...about("group", "Group", numbered(GROUPS, 1)),
      commands: (value) => [{ do: "set-group", on, value }],
      isOpenToNovices: true,
    },
  ];
}

/** One switch for some devices. @param {string} id @param {string} label @param {(link: Link) => Part[]} fitted @returns {Setting} */
function ofDevices(id, label, fitted) {
  /** Of those that work once, a press takes only the next. @param {Link} link */
  const worked = (link) => {
    const switched = fitted(link).filter((device) => device.switch !== "always");
    const next = switched.find(({ name, switch: manner }) => manner === "once" && link.read(name, "state") === "off");
    const lasting = switched.filter((device) => device.switch !== "once");
    return next || lasting.length > 0 ? [...lasting, ...(next ? [next] : [])] : switched.slice(0, 1);
  };
  return {
    id: `device-${id}`,
    label,
    page: "equipment",
    positions: SWITCH,
    now: ({ link }) => {
      const devices = worked(link);
      return devices.length > 0 ? devices.some(({ name }) => link.read(name, "switched_on")) : undefined;
    },
    commands: (value, link) => worked(link).map(({ name }) => ({ do: "switch", on: name, value })),
    devices: fitted,
    manner: (link) => worked(link)[0]?.switch,
    isOpenToNovices: true,
  };
}

/** @param {number[]} valvePositions */
export const allSettings = (valvePositions) => [
  local("reverse", "Reverse (forward-only lever)"),
  local("zoom", "Zoom"),
  sight("searchlight", "Searchlight", "searchlight"),
  sight("thermal", "Thermal sight", "thermal-sight"),
  ...Object.entries(ROLES).map(([role, label]) => ofDevices(role, label, (link) => withRole(link, role))),
  ...upTo(OTHERS).map((nth) =>
    ofDevices(`other-${nth}`, `Other device ${nth}`, (link) => withRole(link, "other").slice(nth - 1, nth)),
  ),
  ...upTo(PLACES).flatMap((place) => [
    ...ofLoop(place, valvePositions),
    ...ofGenerator(place),
    ...ofPanel(place),
    {
      ...ofDevices(`${place}`, `Device ${place} of the design`, (link) => devicesOf(link).slice(place - 1, place)),
      page: "device order",
      place,
    },
  ]),
];
