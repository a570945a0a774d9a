/**
 * Typed arrays that are done with, kept for the next to need them. New ones come fresh from the system, and touching
 * each page of those for the first time costs more than the work that is done in it.
 */
export class Spares<T> {
  private readonly spares: T[] = [];

  constructor(
    private readonly make: () => T,
    private readonly most: number,
  ) {}

  take(): T {
    return this.spares.pop() ?? this.make();
  }

  /** It must be as good as new, and never be used again by the giver. */
  give(spare: T): void {
    if (this.spares.length < this.most) this.spares.push(spare);
  }
}
