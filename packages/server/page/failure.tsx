interface Props {
  failure: { message: string };
  onRetry?: () => void;
}

/** Why a request failed, and the way to send it again. */
export function Failure({ failure, onRetry }: Props) {
  return (
    <div class="notice error row">
      <p role="alert">{failure.message}</p>
      {onRetry && (
        <button type="button" class="quiet push" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
