import { one } from "./dom.js";
import { deviceSwitch } from "./switches.js";

const BUZZ = [120, 80, 120];

/** Buzzes when the game begins to wait for this player. An iPhone's browser cannot. */
export function watchBuzz(): void {
  if (!("vibrate" in navigator)) return;
  const isOn = deviceSwitch("buzz", true, (isNowOn) => isNowOn && navigator.vibrate(BUZZ));
  let wasDue = one("[data-your-move]") !== null;
  document.addEventListener("updated", () => {
    const isDue = one("[data-your-move]") !== null;
    if (isDue && !wasDue && isOn()) navigator.vibrate(BUZZ);
    wasDue = isDue;
  });
}
