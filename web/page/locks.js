// Web Locks, by which a game is open in one tab at a time. A lock is known by its number.
const held = new Map();
let lastNumber = 0;

// Resolves to the lock's number, or to null if another tab keeps it for longer than `milliseconds`.
export function takeLock(name, milliseconds) {
  const number = ++lastNumber;
  const grantUnchecked = () => (held.set(number, () => {}), number);
  // A page that is not served securely has no locks. The game then finds a clash by the dates.
  if (!navigator.locks) return Promise.resolve(grantUnchecked());
  return new Promise((answer) => {
    let isGranted = false;
    const hold = () =>
      new Promise((release) => {
        isGranted = true;
        held.set(number, release);
        answer(number);
      });
    const refused = (error) => {
      if (isGranted) held.delete(number);
      else answer(["TimeoutError", "AbortError"].includes(error.name) ? null : grantUnchecked());
    };
    // A busy page can run out of time for a lock that is free, so the first try has no clock.
    const wait = () => navigator.locks.request(name, { signal: AbortSignal.timeout(milliseconds) }, hold);
    navigator.locks.request(name, { ifAvailable: true }, (lock) => (lock ? hold() : wait())).catch(refused);
  });
}

export const breakLock = async (name) => navigator.locks?.request(name, { steal: true }, () => {}).catch(() => {});

export const holdsLock = (number) => held.has(number);

export function releaseLock(number) {
  held.get(number)?.();
  held.delete(number);
}
