// A mech's devices as a pilot works them: by what they do, so that a key means the same in every mech.

/** The roles that the room gives devices, with what Keys calls them. Jets have Jump. @type {Record<string, string>} */
export const ROLES = {
  boost: "MASC or supercharger",
  ecm: "ECM",
  coolant: "Coolant pod or cooler",
  stealth: "Stealth",
  "anti-missile": "Anti-missile system",
  shield: "Shield",
  probe: "Probe",
};
/** How many devices with none of those roles have an action. */
export const OTHERS = 5;

/** @param {Link} link */
export const devicesOf = (link) => link.parts("device");

/** Those that have a switch. @param {Link} link @param {string} role */
export const withRole = (link, role) =>
  devicesOf(link).filter((device) => device.role === role && (device.switch ?? "always") !== "always");

/** The action that works a device by what it does. @param {Link} link @param {Part} device */
export function actionOf(link, device) {
  const { role = "other" } = device;
  if (role === "jump") return "jump";
  return role === "other" ? `device-other-${withRole(link, role).indexOf(device) + 1}` : `device-${role}`;
}
