import { t } from "../i18n";
import { toast } from "../ui/Toast";

/** The clipboard API needs HTTPS; on a home network only the old command is there. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  field.className = "sr-only";
  field.readOnly = true;
  field.value = text;
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export async function copy(text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyByCommand(text);
  }
  toast(copied ? t("common.copied") : t("common.copyByHand", { text }));
}

/** Open the device's share sheet, or where there is none copy the link, or else `copied`. */
export async function share(url: string, text: string, copied = url): Promise<void> {
  try {
    await navigator.share({ title: t("common.appName"), text, url });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(copied);
  }
}
