import { encode } from "uqr";
import { copy, share } from "../lib/clipboard";
import { Icon } from "../ui/Icon";
import { lobbyText } from "./text";

const QUIET_ZONE = 3;

function QrCode({ link }: { link: string }) {
  const { data, size } = encode(link, { border: QUIET_ZONE, ecc: "M" });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={lobbyText.value.qr(link)}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}

export function RoomCode({ code }: { code: string }) {
  return (
    <p class="room-code">
      <span class="sr-only">{lobbyText.value.code}: </span>
      {[...code].map((letter, index) => (
        <b key={index}>{letter}</b>
      ))}
    </p>
  );
}

export function Invite({ code }: { code: string }) {
  const t = lobbyText.value;
  const link = `${location.origin}/r/${code}`;
  return (
    <section class="invite felt" aria-label={t.code}>
      <div class="invite-code">
        <RoomCode code={code} />
        <p>{t.invite}</p>
      </div>
      <QrCode link={link} />
      <p class="invite-link">{link}</p>
      <div class="invite-actions">
        <button type="button" class="button" onClick={() => copy(code)}>
          {t.copyCode}
        </button>
        <button type="button" class="button" onClick={() => copy(link)}>
          {t.copyLink}
        </button>
        <button type="button" class="button brass" onClick={() => share(link, t.inviteText(code))}>
          <Icon name="share" />
          {t.share}
        </button>
      </div>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && (
        <p class="invite-note">{t.loopback}</p>
      )}
    </section>
  );
}
