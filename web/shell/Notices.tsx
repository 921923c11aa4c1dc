import { Icon, IconButton } from "../components/Icon.tsx";
import { grouped } from "../format.ts";
import { attempt, dismiss, isPassing, type Notice, notices } from "../state/notices.ts";

const ICONS = { done: "check", error: "error", info: "note" } as const;
const MOST_DETAILS = 200;

function NoticeCard({ notice }: { notice: Notice }) {
  const { kind, text, details = [], actions = [] } = notice;
  const take = async (run: () => unknown) => {
    await run();
    dismiss(notice);
  };
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon name={ICONS[kind]} />
      <div>
        {text}{" "}
        {actions.map(({ label, run }) => (
          <button key={label} type="button" class="link" onClick={() => attempt(() => take(run))}>
            {label}
          </button>
        ))}
        {details.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
          <ul class="names" tabIndex={0}>
            {details.slice(0, MOST_DETAILS).map((detail, index) => (
              <li key={index}>{detail}</li>
            ))}
            {details.length > MOST_DETAILS && <li>and {grouped(details.length - MOST_DETAILS)} more</li>}
          </ul>
        )}
      </div>
      <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
    </div>
  );
}

/** They take room of their own, so that they cover nothing. Those that pass by themselves are in the status bar. */
export function Notices({ passing }: { passing: boolean }) {
  return (
    <section class="notices" aria-label={passing ? undefined : "Messages"}>
      {notices.value
        .filter((notice) => isPassing(notice) === passing)
        .map((notice) => (
          <NoticeCard key={notice.text} notice={notice} />
        ))}
    </section>
  );
}
