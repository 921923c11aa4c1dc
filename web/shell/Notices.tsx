import { Icon, IconButton } from "../components/Icon.tsx";
import { grouped } from "../format.ts";
import { dismiss, type Notice, notices } from "../state/notices.ts";

const ICONS = { done: "check", error: "error", info: "note" } as const;
const MOST_DETAILS = 200;

function NoticeCard({ notice }: { notice: Notice }) {
  const { kind, text, details = [], action } = notice;
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon name={ICONS[kind]} />
      <div>
        {text}{" "}
        {action && (
          <button type="button" class="link" onClick={action.run}>
            {action.label}
          </button>
        )}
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

export function Notices() {
  return (
    <aside class="notices" aria-label="Messages">
      {notices.value.map((notice) => (
        <NoticeCard key={notice.text} notice={notice} />
      ))}
    </aside>
  );
}
