import { useMemo, useState } from "preact/hooks";
import { type Api, createApi } from "./api.js";
import { useKept } from "./use-kept.js";

/** The API, which is absent while the server waits for a token. A new one asks everything again. */
export function useApi() {
  const [token, setToken] = useKept("token", "");
  const [attempt, setAttempt] = useState(0);
  const [refused, setRefused] = useState(-1);
  const api: Api = useMemo(
    () => createApi(token, () => setRefused((last) => Math.max(last, attempt))),
    [token, attempt],
  );
  return {
    api: refused === attempt ? undefined : api,
    hasToken: token !== "",
    connect(next = token): void {
      setToken(next);
      setAttempt(attempt + 1);
    },
  };
}
