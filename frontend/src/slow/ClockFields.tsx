import { t } from "../i18n";
import { Choice, Switch } from "../ui/Form";
import { clockLength, DAY, HOUR, isSlow } from "./clock";
import "./slow.css";

export const LIVE = { clocks: [15, 30, 45, 90, 180], usual: 45 };
const SLOW = { clocks: [HOUR, 8 * HOUR, DAY, 3 * DAY, 7 * DAY], usual: DAY };

interface Props {
  seconds: number;
  onChange: (seconds: number) => void;
}

export function ClockFields({ seconds, onChange }: Props) {
  const slow = isSlow(seconds);
  return (
    <div class="stack clock-fields">
      <Switch
        label={t("slow.title")}
        note={t("slow.note")}
        checked={slow}
        onChange={(chosen) => onChange((chosen ? SLOW : LIVE).usual)}
      />
      <Choice
        legend={slow ? t("slow.clock") : t("setup.clock")}
        options={[...new Set([...(slow ? SLOW : LIVE).clocks, seconds])].sort((a, b) => a - b)}
        label={slow ? clockLength : String}
        value={seconds}
        onChange={onChange}
      />
    </div>
  );
}
