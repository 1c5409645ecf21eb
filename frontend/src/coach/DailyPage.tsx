import { useState } from "preact/hooks";
import { api } from "../api/client";
import { dataOf } from "../api/http";
import type { Move, Schemas } from "../api/types";
import { t } from "../i18n";
import { joinSentences } from "../i18n/format";
import { useLoad } from "../lib/async";
import { share } from "../lib/clipboard";
import { navigate } from "../lib/router";
import { GuardedButton } from "../ui/GuardedButton";
import { Icon } from "../ui/Icon";
import { Waiting } from "./DrillPage";
import { DrillTable } from "./DrillTable";

type Daily = Schemas["Daily"];

const MARKS = { good: "🟩", doubtful: "🟨", mistake: "🟥" };

function Result({ day, streak, result }: Daily) {
  if (!result) return null;
  const { judgement } = result.answer;
  const inARow = streak > 1 ? t("daily.streak", { days: streak }) : "";
  const address = `${location.origin}/daily`;
  // It names no move, so it spoils nothing.
  const text = joinSentences([
    t("daily.shared", {
      day,
      mark: MARKS[judgement],
      verdict: t(`review.judgements.${judgement}`),
    }),
    inARow,
  ]);
  return (
    <>
      <p class="note">
        {joinSentences([inARow, t("daily.everyone", result), t("daily.tomorrow")])}
      </p>
      <div class="actions">
        <GuardedButton
          class="button primary"
          onPress={() => share(address, text, `${text}\n${address}`)}
        >
          <Icon name="share" />
          {t("daily.share")}
        </GuardedButton>
        <GuardedButton class="button" onPress={() => navigate("/drills/next")}>
          {t("daily.more")}
        </GuardedButton>
      </div>
    </>
  );
}

export function DailyPage() {
  const { data: opened, ...loading } = useLoad(() => dataOf(api.GET("/drills/daily")), []);
  const [answered, setAnswered] = useState<Daily | null>(null);
  if (!opened) return <Waiting {...loading} />;
  const daily = answered ?? opened;
  const params = { path: { id: daily.id } };
  async function answer(body: Move): Promise<void> {
    // What is shown is the first answer, which may have come from another tab.
    setAnswered((await dataOf(api.POST("/drills/{id}/answer", { params, body }))).daily);
  }
  return (
    <DrillTable
      title={t("daily.title")}
      view={opened.view}
      judged={daily.result?.answer ?? null}
      onAnswer={answer}
      back={["/practice", t("drills.title")]}
    >
      <Result {...daily} />
    </DrillTable>
  );
}
