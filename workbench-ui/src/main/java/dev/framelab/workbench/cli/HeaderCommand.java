package dev.framelab.workbench.cli;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.cpp.CppFiles;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code framelab header}. */
@Command(name = "header", description = "Print framelab.h, whose macros mark any C++ program.")
final class HeaderCommand implements Callable<Integer> {
  @Override
  public Integer call() throws IOException {
    // The bytes go out as they are, whatever the console's encoding is.
    System.out.write(CppFiles.read(CppFiles.HEADER));
    if (System.out.checkError()) {
      throw new BadInputException("Cannot write framelab.h: the output is full or closed.");
    }
    return 0;
  }
}
