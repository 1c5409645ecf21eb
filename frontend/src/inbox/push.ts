// This browser's subscription to Web Push. Nothing here runs until its user has asked for it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { api, credentials } from "../api/client";
import { dataOf } from "../api/http";
import type { Schemas } from "../api/types";
import { language } from "../i18n";
import { looking } from "../lib/attention";
import { stored } from "../lib/storage";
import { inbox, waitingElsewhere } from "./inbox";

const WORKER = "/service-worker.js";

type Obstacle = "insecure" | "browser" | "blocked";

export const choice = stored<"on" | "off" | null>("push", null);

const isSupported =
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
const permission = signal(isSupported ? Notification.permission : "default");
const token = computed(() => credentials.value?.token);

/** Why this browser can get no push, if it cannot. */
export const obstacle = computed((): Obstacle | null => {
  if (!isSecureContext) return "insecure";
  if (!isSupported) return "browser";
  return permission.value === "denied" ? "blocked" : null;
});

export const isOn = computed(() => choice.value === "on" && permission.value === "granted");

/** Why the last attempt to subscribe failed. */
export const failure = signal<unknown>(null);

/** Null if the server sends no pushes. */
export const serverKey = async () => (await dataOf(api.GET("/me/push"))).public_key;

/** The page requires Trusted Types, where the browser has them. */
function trusted(url: string): string {
  type Policy = { createScriptURL: (url: string) => string };
  const { trustedTypes } = window as {
    trustedTypes?: { createPolicy: (name: string, rules: Policy) => Policy };
  };
  const policy = trustedTypes?.createPolicy("worker", { createScriptURL: () => url });
  return policy?.createScriptURL(url) ?? url;
}

function usesKey({ options }: PushSubscription, key: string): boolean {
  const own = String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? []));
  return own === atob(key.replaceAll("-", "+").replaceAll("_", "/"));
}

async function subscribe(): Promise<void> {
  const key = await serverKey();
  if (!key) return;
  await navigator.serviceWorker.register(trusted(WORKER));
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  if (old && !usesKey(old, key)) await old.unsubscribe();
  const own = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await api.POST("/me/push", { body: own.toJSON() as Schemas["PushSubscriptionRequest"] });
}

/** Call it straight from a tap: browsers ask for permission only then. */
export async function turnOn(): Promise<void> {
  permission.value = await Notification.requestPermission();
  if (permission.value !== "granted") return;
  await subscribe();
  failure.value = null;
  choice.value = "on";
}

export async function turnOff(): Promise<void> {
  await api.DELETE("/me/push");
  choice.value = "off";
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

async function closeAllBut(games: string[]): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) {
    if (!games.includes(shown.tag)) shown.close();
  }
}

export function startPush(): void {
  if (!isSupported) return;
  effect(() => {
    // The permission may have been changed in the browser's settings.
    if (looking.value) permission.value = Notification.permission;
  });
  // A subscription ends with its token and keeps its language, and a browser may replace it.
  effect(() => {
    if (!token.value || !language.value || !isOn.peek()) return;
    untracked(subscribe).catch((error) => {
      failure.value = error;
    });
  });
  // A notification goes once its game is on screen, or waits no longer.
  effect(() => {
    if (isOn.value && looking.value && inbox.value) closeAllBut(waitingElsewhere.value);
  });
}
