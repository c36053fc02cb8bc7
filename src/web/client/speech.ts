import { all, one } from "./dom.js";
import { deviceSwitch } from "./switches.js";

/** A voice that is not on the device would send the story to its maker. */
function offlineVoice(): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis.getVoices().filter(({ localService, lang }) => localService && lang.startsWith("en"));
  return voices.find((voice) => voice.default) ?? voices[0];
}

/** Speaks whatever read-aloud lines are new on this screen, once its button has been pressed, unless `hush` is on the page. */
export function watchSpeech(selector: string, hush?: string): void {
  if (!("speechSynthesis" in window)) return;
  const linesNow = (): string[] =>
    hush && one(hush) ? [] : all(selector).map(({ textContent }) => textContent?.trim() ?? "");
  /** As one text, since another size of type breaks it in other places. */
  let heard = linesNow().join(" ");
  function speak(lines: readonly string[]): void {
    const voice = offlineVoice();
    speechSynthesis.cancel();
    for (const line of voice ? lines : [])
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice?.lang }));
  }
  const isOn = deviceSwitch("speech", false, (isNowOn) => {
    speak(isNowOn ? linesNow() : []);
    if (!offlineVoice())
      for (const button of all('[data-switch="speech"]')) button.textContent = "This device has no offline voice";
  });
  // Some browsers start to list their voices only when first asked.
  if (isOn()) offlineVoice();
  document.addEventListener("pointerdown", offlineVoice, { once: true });
  document.addEventListener("updated", () => {
    const lines = linesNow();
    const fresh = lines.filter((line) => !heard.includes(line));
    if (isOn() && (fresh.length > 0 || lines.length === 0)) speak(fresh);
    // The same words come back after a Blackout.
    if (lines.length > 0) heard = lines.join(" ");
  });
}
