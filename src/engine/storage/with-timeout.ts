const TIMEOUT_MILLISECONDS = 5000;

/** Storage may never answer, and the title would wait for it for ever. */
export function withTimeout<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Storage did not answer.')), TIMEOUT_MILLISECONDS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
