package dev.framelab.probes.run.analysis;

import static java.util.Objects.requireNonNullElse;

import dev.framelab.probes.run.model.Origin;
import dev.framelab.probes.run.model.Outline;
import java.util.Optional;

/** What a rule means in one kind of program. A rule's own words are for FrameLab's engine. */
record Wording(String explanation, String remedy) {
  /** The finding in the words for that run. A remedy that was made for the one case stays. */
  static Finding fit(Finding finding, Outline run) {
    Rule rule = Rule.withId(finding.id()).orElse(null);
    if (rule == null) {
      return finding;
    }
    Optional<Wording> own =
        switch (requireNonNullElse(run.origin(), Origin.ENGINE)) {
          case ENGINE -> Optional.empty();
          case NATIVE -> CppWording.of(rule);
          case JAVA -> JavaWording.of(rule);
        };
    // A remedy may have a sentence for the one case after the rule's own.
    return own.map(
            words ->
                finding.reworded(
                    words.explanation, finding.remedy().replace(rule.remedy(), words.remedy)))
        .orElse(finding);
  }
}
