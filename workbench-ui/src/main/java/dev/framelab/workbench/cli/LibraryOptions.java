package dev.framelab.workbench.cli;

import dev.framelab.probes.common.code.OwnCode;
import dev.framelab.workbench.settings.PreferencesFile;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say which Java packages are the user's own code. */
final class LibraryOptions {
  @Option(
      names = "--library",
      split = ",",
      paramLabel = "PACKAGE",
      description = "Skip this Java package in looking for your line, like LWJGL. Repeatable.")
  private List<String> libraries = new ArrayList<>();

  @Option(
      names = "--own",
      split = ",",
      paramLabel = "PACKAGE",
      description = "This Java package is your code, though it is inside a library's. Repeatable.")
  private List<String> claimed = new ArrayList<>();

  OwnCode ownCode() {
    return new OwnCode(libraries, claimed);
  }

  /** A window adds these options to its settings. A script gets only what it asks for. */
  OwnCode forWindow() {
    return PreferencesFile.ofUser().read().ownCode().and(ownCode());
  }
}
