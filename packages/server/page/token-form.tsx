import { useEffect, useRef } from "preact/hooks";

/** Asks for the token that the server wants. */
export function TokenForm({
  refused,
  onToken,
}: {
  refused: boolean;
  onToken(token: string): void;
}) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <form
      class="notice info token"
      onSubmit={(event) => {
        event.preventDefault();
        onToken(input.current?.value.trim() ?? "");
      }}
    >
      <p role="alert">
        {refused ? "The server refused that token." : "This server needs a token."} Ask whoever runs
        it for one.
      </p>
      <input
        ref={input}
        type="password"
        aria-label="Token"
        autocomplete="off"
        required
        pattern="\s*[!-~]+\s*"
        title="A token has only ASCII letters, digits and signs, and no spaces."
      />
      <button type="submit">Use token</button>
    </form>
  );
}
