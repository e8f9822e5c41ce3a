// The settings, as the library last gave them.

import { computed, signal } from "@preact/signals";
import { commands, type Preferences, type RuleInfo, type Setting } from "../bindings";
import { attempt, report } from "./prompts";

const preferences = signal<Preferences>();

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(darkScheme.matches);
darkScheme.addEventListener("change", ({ matches }) => {
  isSystemDark.value = matches;
});

export const rules = signal<RuleInfo[]>([]);
export const settings = computed(() => preferences.value?.settings);
export const theme = computed(
  () => settings.value?.theme ?? (isSystemDark.value ? "dark" : "light"),
);
export const language = computed(
  () => settings.value?.language ?? (navigator.language.startsWith("ta") ? "ta" : "en"),
);

export const TEXT_SIZE = { least: 12, usual: 18, most: 40 };
export const textSize = computed(() => settings.value?.textSize ?? TEXT_SIZE.usual);

export const isOn = (rule: RuleInfo) => settings.value?.rules[rule.id] ?? rule.isOnByDefault;

export const readPreferences = () => adopt(commands.preferences());
export const set = (setting: Setting) => adopt(commands.set(setting));

export function setTextSize(pixels: number) {
  return set({ textSize: Math.min(Math.max(pixels, TEXT_SIZE.least), TEXT_SIZE.most) });
}

export async function startPreferences() {
  [rules.value] = await Promise.all([commands.rules(), readPreferences()]);
  if (preferences.value?.warning) report(preferences.value.warning);
}

async function adopt(answer: Promise<Preferences>) {
  preferences.value = (await attempt(answer)) ?? preferences.value;
}
