package dev.framelab.workbench.cli;

import dev.framelab.samples.Sample;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code framelab samples}. */
@Command(name = "samples", description = "List the sample games.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SamplesCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    for (Sample sample : Sample.ALL) {
      spec.commandLine().getOut().printf("%-22s %s%n", sample.name(), sample.summary());
    }
  }
}
