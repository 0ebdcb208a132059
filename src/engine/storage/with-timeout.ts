const TIMEOUT_MILLISECONDS = 5000;

/** Rejects after 5 s. Storage can hang without an error, which would keep the title from showing. */
export function withTimeout<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer.')), TIMEOUT_MILLISECONDS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
