import { Icon, IconButton } from "../components/Icon.tsx";
import { pathOf, sentence } from "../format.ts";
import { awaitedLink, dismissLink, landIn } from "../state/links.ts";
import { attempt } from "../state/notices.ts";
import { SAMPLE_NAME } from "../state/sample.ts";

/** Tells whoever has followed a link which file it needs. */
export function AwaitedFile() {
  const awaited = awaitedLink.value;
  if (!awaited || awaited.link.file === SAMPLE_NAME) return null;
  const { link, choices = [], fault } = awaited;
  return (
    <div class="message note awaited" role="status">
      <Icon name="link" />
      <div>
        This link points{" "}
        {link.entry ? (
          <>
            at <bdi>{link.entry}</bdi> in
          </>
        ) : (
          "into"
        )}{" "}
        <b>
          <bdi>{link.folder ? `${link.folder}/${link.file}` : link.file}</bdi>
        </b>
        . {fault && `${sentence(fault)} `}
        {choices.length === 0 && `Drop ${fault ? "another" : "your"} copy of that file here to go there.`}
        {choices.length > 0 && (choices.length > 1 ? "Which of these is it?" : "Is it this one?")}
        <ul class="choices">
          {choices.map((file) => (
            <li key={file.address}>
              <button type="button" class="link wraps" onClick={() => attempt(() => landIn(link, file.address))}>
                {pathOf(file)}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <IconButton icon="close" label="Forget this link" onClick={dismissLink} />
    </div>
  );
}
