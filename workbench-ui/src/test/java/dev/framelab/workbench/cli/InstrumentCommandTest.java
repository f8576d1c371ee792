package dev.framelab.workbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.framelab.workbench.example.ExampleEngine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstrumentCommandTest {
  @TempDir Path folder;

  @Test
  void headerPrintsTheFileByteForByte() throws Exception {
    Cli.Result result = Cli.run(folder, "header");

    assertThat(result.status()).isZero();
    assertThat(folder.resolve("out.txt"))
        .hasSameBinaryContentAs(ExampleEngine.HEADERS.resolve("framelab.h"));
  }

  @Test
  void itSaysWhatItAddedAndWhatToDoNextOrWhyItCannot() throws IOException {
    assertThat(run(2, "instrument", folder)).contains("Cannot add the hooks", "docs/cpp.md");

    ExampleEngine.copyInto(folder);
    assertThat(run(0, "instrument", folder))
        .contains("Added Directory.Build.targets and the folder FrameLab")
        .contains("Rebuild", "F5", "FrameLabDrawHooks", "--undo", ".git/info/exclude");
    assertThat(run(0, "instrument", folder, "--undo")).contains("Removed");
    assertThat(folder.resolve("FrameLab")).doesNotExist();
  }

  @Test
  @Tag("slow")
  void theMemoryLabMeasuresAnInstrumentedSolutionExactlyAsThePlainOne() throws IOException {
    Path solution = ExampleEngine.copyInto(folder.resolve("class/ada/Lighthouse"));
    // The sizes hang on this file, which FrameLab's own file of that name must go on importing.
    Files.writeString(
        solution.resolveSibling("Directory.Build.targets"),
        """
        <Project><ItemDefinitionGroup><ClCompile>
          <StructMemberAlignment>1Byte</StructMemberAlignment>
        </ClCompile></ItemDefinitionGroup></Project>
        """);
    List<String> plain = measure(solution);
    assertThat(plain.get(0)).contains("/Zp1", "cMesh", "sFrame", "Every size is verified");

    run(0, "instrument", solution);

    assertThat(measure(solution)).isEqualTo(plain);
  }

  /** The layout of the folder, and the class check of a zip of it. */
  private List<String> measure(Path solution) throws IOException {
    Path zips = Files.createDirectories(folder.resolve("zips"));
    Path student = folder.resolve("class/ada");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(zips.resolve("ada.zip")));
        Stream<Path> files = Files.walk(student)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        zip.putNextEntry(new ZipEntry(student.relativize(file).toString()));
        Files.copy(file, zip);
      }
    }
    Path sheet = folder.resolve("class.csv");
    run(0, "check", zips, "--fresh", "--out", sheet);
    return List.of(run(0, "layout", solution, "--settings"), Files.readString(sheet));
  }

  /** Returns all that the command printed. */
  private static String run(int status, Object... arguments) {
    StringWriter printed = new StringWriter();
    int got =
        Main.commandLine()
            .setOut(new PrintWriter(printed))
            .setErr(new PrintWriter(printed))
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    assertThat(got).as(printed.toString()).isEqualTo(status);
    return printed.toString();
  }
}
