import { truncateText } from '@kennel/bruno-core';

const MAX_TEXT_LENGTH = 100_000;
const MAX_PAGE_LENGTH = 10_000_000;
const MAX_TEXT_LENGTH_WHEN_EXHAUSTED = 1_000;

/** Limits the total text length of the page. Failed results are rendered first, so they consume the budget first. */
export class TextBudget {
  #remainingLength = MAX_PAGE_LENGTH;

  get isExhausted(): boolean {
    return this.#remainingLength <= 0;
  }

  fitText(text: string): string {
    const truncatedText = truncateText(text, this.isExhausted ? MAX_TEXT_LENGTH_WHEN_EXHAUSTED : MAX_TEXT_LENGTH);
    this.#remainingLength -= truncatedText.length;
    return truncatedText;
  }
}
