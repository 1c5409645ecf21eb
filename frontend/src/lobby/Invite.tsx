import { encode } from "uqr";
import { t } from "../i18n";
import { copy, share } from "../lib/clipboard";
import { Icon } from "../ui/Icon";

const QUIET_ZONE = 3;

export function QrCode({ link }: { link: string }) {
  const { data, size } = encode(link, { border: QUIET_ZONE, ecc: "M" });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("lobby.qr", { link })}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

export function RoomCode({ code, label = t("lobby.code") }: { code: string; label?: string }) {
  return (
    <p class="room-code">
      <span class="sr-only">{label}: </span>
      {[...code].map((letter, index) => (
        <b key={index}>{letter}</b>
      ))}
    </p>
  );
}

interface Props {
  code: string;
  /** The rest are a room's, unless they are given. */
  link?: string;
  label?: string;
  message?: string;
}

export function Invite({
  code,
  link = `${location.origin}/r/${code}`,
  label = t("lobby.code"),
  message = t("lobby.inviteText", { code }),
}: Props) {
  return (
    <section class="invite felt" aria-label={label}>
      <div class="invite-code">
        <RoomCode code={code} label={label} />
        <p>{t("lobby.invite")}</p>
      </div>
      <QrCode link={link} />
      <p class="invite-link">{link}</p>
      <div class="invite-actions">
        <button type="button" class="button" onClick={() => copy(code)}>
          {t("lobby.copyCode")}
        </button>
        <button type="button" class="button" onClick={() => copy(link)}>
          {t("lobby.copyLink")}
        </button>
        <button type="button" class="button brass" onClick={() => share(link, message)}>
          <Icon name="share" />
          {t("lobby.share")}
        </button>
      </div>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && (
        <p class="invite-note">{t("lobby.loopback")}</p>
      )}
    </section>
  );
}
