// One queue for slow work, in which a task waits until nothing that it needs is in use.

interface QueuedTask {
  readonly needs: readonly string[];
  start(): void;
}

export class TurnQueue {
  private queue: QueuedTask[] = [];
  private readonly inUse: Set<string> = new Set();

  /** Returns the number of tasks that are using the resource `need` or waiting for it. */
  demandFor(need: string): number {
    return Number(this.inUse.has(need)) + this.queue.filter(({ needs }) => needs.includes(need)).length;
  }

  /**
   * Runs `work` once no other task is using any of the resources in `needs`. Tasks with the same first need run in the
   * order that they arrived.
   */
  async take<T>(needs: readonly [string, ...string[]], work: () => Promise<T>): Promise<T> {
    await new Promise<void>((start) => {
      this.queue.push({ needs, start });
      this.startWhatCan();
    });
    try {
      return await work();
    } finally {
      for (const need of needs) this.inUse.delete(need);
      // Whoever has just had a turn goes behind the others who wait.
      const isTheirs = (task: QueuedTask): number => Number(task.needs[0] === needs[0]);
      this.queue.sort((a, b) => isTheirs(a) - isTheirs(b));
      this.startWhatCan();
    }
  }

  private startWhatCan(): void {
    const passedOver = new Set<string | undefined>();
    this.queue = this.queue.filter(({ needs, start }) => {
      const mustWait = passedOver.has(needs[0]) || needs.some((need) => this.inUse.has(need));
      if (mustWait) {
        passedOver.add(needs[0]);
        return true;
      }
      for (const need of needs) this.inUse.add(need);
      start();
      return false;
    });
  }
}
