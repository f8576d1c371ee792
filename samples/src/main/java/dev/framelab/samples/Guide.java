package dev.framelab.samples;

import java.util.Optional;
import java.util.ResourceBundle;

/** The text of the four steps that guide a student through a lab. */
public record Guide(String predict, String observe, String explain, String fix) {
  /** Returns the guide to a sample, or empty if the sample is not a lab. */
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
