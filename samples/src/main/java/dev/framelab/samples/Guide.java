package dev.framelab.samples;

import java.util.Optional;
import java.util.ResourceBundle;

/** A lab's four steps. */
public record Guide(String predict, String observe, String explain, String fix) {
  /** Empty for a sample that is no lab. */
  static Optional<Guide> of(String sample) {
    ResourceBundle guides = ResourceBundle.getBundle("dev.framelab.samples.guides");
    return guides.containsKey(sample + ".predict")
        ? Optional.of(
            new Guide(
                guides.getString(sample + ".predict"),
                guides.getString(sample + ".observe"),
                guides.getString(sample + ".explain"),
                guides.getString(sample + ".fix")))
        : Optional.empty();
  }
}
