// The error for each way in which the module declines a picture.

import { failure, invalid, phrase } from "../runtime/failure.js";

/** @param {(string | number)[]} refusal Its name, then its details. */
export function errorOf([name, ...details]) {
  switch (name) {
    case "not-picture":
      return failure("unreadable", phrase("photo-not-picture"));
    case "format":
      return failure("unsupported", phrase("photo-format", { format: details[0] }));
    case "damaged":
      return failure("unreadable", phrase("photo-damaged"));
    case "too-large": {
      const [width, height, most] = details;
      return failure("too-large", phrase("photo-too-large", { width, height, most }));
    }
    case "corners":
      return invalid(phrase("photo-corners"));
    case "no-grid":
      return failure("unreadable", phrase("photo-no-grid"));
    case "size":
      return failure("unsupported", phrase("photo-size", { size: details[0] }));
    case "killer":
      return failure("unsupported", phrase("photo-killer"));
    case "jigsaw":
      return failure("unsupported", phrase("photo-jigsaw"));
    default:
      return failure("internal", phrase("photo-failed", { reason: details[0] }));
  }
}
