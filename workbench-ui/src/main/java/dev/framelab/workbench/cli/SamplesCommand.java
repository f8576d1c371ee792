package dev.framelab.workbench.cli;

import dev.framelab.samples.Sample;
import dev.framelab.workbench.handoff.Lab;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code framelab samples}. */
@Command(name = "samples", description = "List the sample games and the labs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SamplesCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    for (Sample sample : Sample.ALL) {
      spec.commandLine().getOut().printf("%-22s %s%n", sample.name(), sample.summary());
    }
    for (Lab lab : Lab.ALL) {
      spec.commandLine()
          .getOut()
          .printf("%-22s Hand-off lab: %s%n", lab.name(), lab.title().toLowerCase(Locale.ROOT));
    }
  }
}
