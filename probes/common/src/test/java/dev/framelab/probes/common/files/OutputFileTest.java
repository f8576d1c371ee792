package dev.framelab.probes.common.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void aWriteThatFailsLeavesTheOldFileAndNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("report.html"), "old");
    assertThatThrownBy(
            () ->
                OutputFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("No space left");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("report.html");
  }

  @Test
  void aCheckNamesTheCauseAndLeavesNothing() {
    OutputFile.check(folder.resolve("new.html"));
    assertThat(folder).isEmptyDirectory();
    assertThatThrownBy(() -> OutputFile.check(folder)).hasMessageContaining("it is a folder");
    assertThatThrownBy(() -> OutputFile.check(folder.resolve("no/r.html")))
        .hasMessageContaining("there is no folder");
    assertThatThrownBy(() -> OutputFile.check(folder.resolve("x".repeat(300))))
        .isInstanceOf(BadInputException.class);
  }
}
