package dev.framelab.probes.memory.classcheck;

import java.util.Optional;

/**
 * What became of a claim.
 *
 * @param measured empty if the claim could not be checked
 * @param explanation the likely cause of a wrong claim, or why it was not checked
 */
public record Verdict(Claim claim, Optional<Long> measured, String explanation) {
  static Verdict unchecked(Claim claim, String why) {
    return new Verdict(claim, Optional.empty(), why);
  }

  public boolean isWrong() {
    return measured.isPresent() && !measured.equals(claim.bytes());
  }

  public boolean isRight() {
    return measured.isPresent() && measured.equals(claim.bytes());
  }

  public String outcome() {
    return isRight() ? "right" : isWrong() ? "wrong" : "not checked";
  }
}
